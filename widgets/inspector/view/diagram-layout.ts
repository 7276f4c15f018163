// Senders stand in the left column and receivers in the right, so every wire runs the same way and
// the picture fits a phone. An object that both sends and receives has a card in each column.
import { groupBy } from '../model/group-by.js';
import type { Edge, GraphNode } from '../model/wiring-graph.js';

/** Heights and positions are in rows: a card's title takes one, and so does each port. */
const CARD_GAP = 0.4;

/** A signal or a slot, where wires end. */
export interface Port {
  readonly name: string;
  readonly edges: readonly Edge[];
  /** The middle of its row. */
  readonly y: number;
}

export interface Card {
  readonly node: GraphNode;
  readonly top: number;
  readonly ports: readonly Port[];
}

export interface DiagramLayout {
  readonly senders: readonly Card[];
  readonly receivers: readonly Card[];
  readonly starts: ReadonlyMap<Edge, number>;
  readonly ends: ReadonlyMap<Edge, number>;
  readonly height: number;
}

export function layOut(edges: readonly Edge[]): DiagramLayout {
  const senders = stack(
    groupBy(edges, ({ from }) => from),
    'signal',
  );
  const starts = positionsOf(senders);
  // Edges come in the order of their senders, so receivers that keep it cross few wires.
  const receivers = stack(
    groupBy(edges, ({ to }) => to),
    'slot',
  );
  const ends = positionsOf(receivers);
  const height = Math.max(0, ...starts.values(), ...ends.values()) + 0.5;
  return { senders, receivers, starts, ends, height };
}

function stack(nodes: Map<GraphNode, Edge[]>, end: 'signal' | 'slot'): Card[] {
  let bottom = -CARD_GAP;
  return [...nodes].map(([node, nodeEdges]) => {
    const top = bottom + CARD_GAP;
    const ports = [...groupBy(nodeEdges, (edge) => edge[end])].map(([name, edges], i) => ({
      name,
      edges,
      y: top + i + 1.5,
    }));
    bottom = top + ports.length + 1;
    return { node, top, ports };
  });
}

function positionsOf(cards: readonly Card[]): Map<Edge, number> {
  const ports = cards.flatMap((card) => card.ports);
  return new Map(ports.flatMap(({ edges, y }) => edges.map((edge) => [edge, y] as const)));
}
