import { connect } from './connect.js';
import type { Wire } from './wire.js';

/**
 * Like `QObjectPrivate::connect`, for the toolkit's own workings, such as a tool button that mirrors
 * its action. The inspector leaves these out, so that it shows the wiring that a program made.
 */
export const connectPrivate = ((...args: unknown[]) => {
  const wire = Reflect.apply(connect, null, args) as Wire;
  wire.isPrivate = true;
  return wire;
}) as typeof connect;
