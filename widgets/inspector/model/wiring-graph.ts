import type { BaseObject, Connection } from 'slotkit';
import { groupBy } from './group-by.js';
import { classLabelOf, foldedLabelOf, idOf, kindOf, labelOf } from './names.js';
import { placeOf, watchedChildrenOf } from './target.js';

/** Two objects wired alike are usually the point of a program, so a pair stays apart. */
const FOLD_FROM = 3;

/** One object, or several of one kind that are wired alike. */
export interface GraphNode {
  /** The same from one scan to the next. */
  readonly key: string;
  readonly label: string;
  readonly objects: readonly BaseObject[];
}

/** The connections from one node's signal to another node's slot. */
export interface Edge {
  /** The same from one scan to the next. */
  readonly key: string;
  readonly from: GraphNode;
  readonly signal: string;
  readonly to: GraphNode;
  readonly slot: string;
  readonly type: Connection['type'];
  readonly connections: Connection[];
}

/** What there is to show of the wiring. */
export interface WiringState {
  readonly edges: readonly Edge[];
  readonly selected: BaseObject | null;
  readonly hasCuts: boolean;
}

/** Stands for the sender of values that come from RxJS. */
const OBSERVABLE: GraphNode = { key: 'rxjs', label: 'RxJS', objects: [] };

/** Every connection of the program with an end in the tree of `root`, with like objects folded. */
export function scanWiring(root: BaseObject): Edge[] {
  const connections = connectionsIn(root);
  const nodes = foldObjects(connections);
  const nodeOf = (object: BaseObject | null): GraphNode =>
    (object && nodes.get(object)) ?? OBSERVABLE;

  const edges = new Map<string, Edge>();
  for (const siblings of groupBy(connections, ({ sender }) => sender).values()) {
    const seen = new Map<string, number>();
    for (const connection of siblings) {
      const { sender, signalName: signal, receiver, slotName: slot, type } = connection;
      const [from, to] = [nodeOf(sender), nodeOf(receiver)];
      // Two nameless functions on one signal are two wires, each with a switch of its own.
      const twins = `${signal} ${idOf(receiver)} ${slot} ${type}`;
      const twin = (seen.get(twins) ?? 0) + 1;
      seen.set(twins, twin);
      const key = `${from.key} ${signal} ${to.key} ${slot} ${type} ${twin}`;
      const edge = edges.get(key);
      if (edge) edge.connections.push(connection);
      else edges.set(key, { key, from, signal, to, slot, type, connections: [connection] });
    }
  }
  return busiestFirst([...edges.values()]);
}

function connectionsIn(root: BaseObject): Connection[] {
  const found = new Set<Connection>();
  const objects = [root];
  for (const object of objects) {
    for (const connection of object.connections) if (!connection.isPrivate) found.add(connection);
    for (const child of watchedChildrenOf(object)) objects.push(child);
  }
  return [...found].filter(
    ({ sender, receiver }) =>
      placeOf(sender, root) !== 'inspector' && placeOf(receiver, root) !== 'inspector',
  );
}

/** Objects are alike if they are of one kind, and use the same signals and slots. */
function foldObjects(connections: Connection[]): Map<BaseObject, GraphNode> {
  const uses = new Map<BaseObject, Set<string>>();
  const note = (object: BaseObject, use: string): void => {
    uses.set(object, (uses.get(object) ?? new Set<string>()).add(use));
  };
  for (const { sender, signalName, receiver, slotName } of connections) {
    if (sender) note(sender, `${signalName}>${classLabelOf(receiver)}.${slotName}`);
    note(receiver, `${slotName}<${signalName}`);
  }

  const nodes = new Map<BaseObject, GraphNode>();
  const likeness = ([object, used]: [BaseObject, Set<string>]): string =>
    `${kindOf(object)} ${[...used].sort().join()}`;
  for (const [key, alike] of groupBy(uses, likeness)) {
    const objects = alike.map(([object]) => object);
    const fold = objects.length >= FOLD_FROM && { key, label: foldedLabelOf(objects), objects };
    for (const object of objects) nodes.set(object, fold || nodeFor(object));
  }
  return nodes;
}

function nodeFor(object: BaseObject): GraphNode {
  return { key: String(idOf(object)), label: labelOf(object), objects: [object] };
}

/** The senders with the most connections lead: in a game, the cells and then the controller. */
function busiestFirst(edges: Edge[]): Edge[] {
  const total = (group: Edge[]): number =>
    group.reduce((sum, { connections }) => sum + connections.length, 0);
  return [...groupBy(edges, ({ from }) => from).values()]
    .sort((a, b) => total(b) - total(a))
    .flatMap((group) => [...groupBy(group, ({ signal }) => signal).values()].flat());
}

export const isCut = (connections: readonly Connection[]): boolean =>
  connections.every(({ isBlocked }) => isBlocked);

/** The connections of an edge that begin or end at `object`, or all of them for `null`. */
export function connectionsAt(edge: Edge, object: BaseObject | null): Connection[] {
  if (!object) return edge.connections;
  return edge.connections.filter(
    ({ sender, receiver }) => sender === object || receiver === object,
  );
}
