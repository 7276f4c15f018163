import { connectionsAt, isCut, type Edge, type WiringState } from '../model/wiring-graph.js';

/** More wires than this help nobody, and would slow the page. The export has them all. */
export const MAX_EDGES = 200;

export interface ShownEdge extends Edge {
  readonly isCut: boolean;
}

/** The edges to show: all of them, or those of the selected object, with its connections alone. */
export function shownEdges({ edges, selected }: WiringState): ShownEdge[] {
  return edges
    .map((edge) => ({ ...edge, connections: connectionsAt(edge, selected) }))
    .filter(({ connections }) => connections.length > 0)
    .map((edge) => ({ ...edge, isCut: isCut(edge.connections) }));
}
