import type { Connection } from './connection.js';

/** Watches deliveries. Calls nest as the slots do, so `before` and `after` reveal their causes. */
export interface Tracer {
  /** A queued call is being posted. Its `before` comes later, with the same `ticket`. */
  posted?(connection: Connection, ticket: object): void;
  before(connection: Connection, value: unknown, ticket?: object): void;
  after?(connection: Connection): void;
}

/** Replaced and never changed, so a delivery ends with the tracers that it began with. */
export let tracers: readonly Tracer[] = [];

/** Shows `tracer` every delivery, until the returned function is called. */
export function traceDeliveries(tracer: Tracer): () => void {
  tracers = [...tracers, tracer];
  return () => {
    tracers = tracers.filter((other) => other !== tracer);
  };
}
