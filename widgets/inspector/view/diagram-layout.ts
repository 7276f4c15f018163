// Senders stand in the left column and receivers in the right, so every wire runs the same way and
// the picture fits a phone. An object that both sends and receives has a card in each column.
import { groupBy } from '../model/group-by.js';
import type { Edge, GraphNode } from '../model/wiring-graph.js';

/** Heights and positions are in rows: a card's title takes one, and so does each port. */
const CARD_GAP = 0.3;
const BAND_GAP = 0.8;
/**
 * With more wires than this, their ends would be screens apart. Each sender then gets a band of its
 * own, with its receivers repeated beside it.
 */
const ONE_BAND_UP_TO = 12;
/** A sender with more wires than this is repeated too, with some of its signals in each band. */
const WIRES_IN_BAND = 5;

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
  const bands = edges.length > ONE_BAND_UP_TO ? splitIntoBands(edges) : [edges];
  const senders: Card[] = [];
  const receivers: Card[] = [];
  const bottom = (): number => Math.max(bottomOf(senders), bottomOf(receivers));
  for (const band of bands) {
    const top = senders.length > 0 ? bottom() + BAND_GAP : 0;
    senders.push(...stack(band, 'from', 'signal', top));
    receivers.push(...stack(band, 'to', 'slot', top));
  }
  const [starts, ends] = [positionsOf(senders), positionsOf(receivers)];
  return { senders, receivers, starts, ends, height: bottom() };
}

function splitIntoBands(edges: readonly Edge[]): Edge[][] {
  const bands: Edge[][] = [];
  for (const wires of groupBy(edges, ({ from, signal }) => `${from.key} ${signal}`).values()) {
    const band = bands.at(-1);
    const fits = band?.[0].from === wires[0].from && band.length + wires.length <= WIRES_IN_BAND;
    if (fits) band.push(...wires);
    else bands.push(wires);
  }
  return bands;
}

/** The cards at one end of these edges, from `start` down. */
function stack(
  band: readonly Edge[],
  end: 'from' | 'to',
  port: 'signal' | 'slot',
  start: number,
): Card[] {
  const cards: Card[] = [];
  for (const [node, nodeEdges] of groupBy(band, (edge) => edge[end])) {
    const top = cards.length > 0 ? bottomOf(cards) + CARD_GAP : start;
    const ports = [...groupBy(nodeEdges, (edge) => edge[port])].map(([name, edges], i) => ({
      name,
      edges,
      y: top + i + 1.5,
    }));
    cards.push({ node, top, ports });
  }
  return cards;
}

function bottomOf(cards: readonly Card[]): number {
  const last = cards.at(-1);
  return last ? last.top + last.ports.length + 1 : 0;
}

function positionsOf(cards: readonly Card[]): Map<Edge, number> {
  const ports = cards.flatMap((card) => card.ports);
  return new Map(ports.flatMap(({ edges, y }) => edges.map((edge) => [edge, y] as const)));
}
