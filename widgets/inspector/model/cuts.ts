import type { BaseObject, Connection } from 'slotkit';
import { connectionsAt, type Edge } from './wiring-graph.js';

export interface CutRequest {
  /** The key of an edge. */
  readonly key: string;
  readonly isCut: boolean;
}

/** The connections that one inspector has cut, so that it can put every one of them back. */
export class Cuts {
  readonly #connections = new Set<Connection>();
  /** The keys of edges that were cut whole. */
  readonly #edges = new Set<string>();

  get isEmpty(): boolean {
    return this.#connections.size === 0;
  }

  /** Cuts or restores a whole edge, or only the part of it at `object`. */
  set(edge: Edge, object: BaseObject | null, isCut: boolean): void {
    if (!isCut) this.#edges.delete(edge.key);
    else if (!object) this.#edges.add(edge.key);
    for (const connection of connectionsAt(edge, object)) {
      // One that the program has blocked is not ours to restore later.
      if (isCut && !connection.isBlocked) this.#connections.add(connection);
      if (!isCut) this.#connections.delete(connection);
      connection.setBlocked(isCut);
    }
  }

  /** Forgets ended connections, and cuts those that have joined a cut edge, as new cells do. */
  follow(edges: readonly Edge[]): void {
    for (const connection of this.#connections) {
      if (!connection.isConnected) this.#connections.delete(connection);
    }
    if (this.#edges.size === 0) return;
    const stillThere = edges.filter(({ key }) => this.#edges.has(key));
    this.#edges.clear();
    for (const edge of stillThere) this.set(edge, null, true);
  }

  restoreAll(): void {
    for (const connection of this.#connections) connection.setBlocked(false);
    this.#connections.clear();
    this.#edges.clear();
  }
}
