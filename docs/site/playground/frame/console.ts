// Catches what the program prints and what it throws.
import { format } from './format.js';
import { realNow } from './guard.js';
import { placeIn } from './places.js';
import type { Job, Message } from './protocol.js';

const MOST_PER_SECOND = 200;
const LONGEST_TEXT = 5000;
const LEVELS = {
  log: 'log',
  info: 'log',
  debug: 'log',
  dir: 'log',
  table: 'log',
  warn: 'warn',
  error: 'error',
} as const;

export function captureConsole(job: Job, send: (message: Message) => void): void {
  let [second, printed] = [0, 0];

  /** Takes functions, because what a flood prints is dropped without being worked out. */
  function print(level: Message['level'], text: () => string, stack: () => string): void {
    if (realNow() - second > 1000) [second, printed] = [realNow(), 0];
    if (++printed <= MOST_PER_SECOND) {
      send({ level, text: text().slice(0, LONGEST_TEXT), place: placeIn(stack(), job) });
    } else if (printed === MOST_PER_SECOND + 1) {
      send({
        level: 'warn',
        text: `Over ${MOST_PER_SECOND} lines a second: the rest are left out.`,
      });
    }
  }

  const here = (): string => new Error().stack ?? '';
  const stackOf = (error: unknown): string => (error instanceof Error && error.stack) || '';

  // A slot's line may lie deep under the toolkit's own calls.
  Reflect.set(Error, 'stackTraceLimit', 50);
  for (const [method, level] of Object.entries(LEVELS)) {
    console[method as keyof typeof LEVELS] = (...values: unknown[]): void => {
      print(level, () => values.map((value) => format(value)).join(' '), here);
    };
  }
  console.assert = (isTrue, ...values: unknown[]): void => {
    if (!isTrue) console.error('Assertion failed.', ...values);
  };
  addEventListener('error', (event) => {
    event.preventDefault();
    const error: unknown = event.error;
    // The browser's notice about ResizeObserver comes with no error, and is no fault of a program.
    if (error === null && event.message.includes('ResizeObserver')) return;
    const thrownAt = `${event.filename}:${event.lineno}:${event.colno}`;
    print(
      'error',
      () => format(error),
      () => `${stackOf(error)}\n${thrownAt}`,
    );
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    print(
      'error',
      () => format(event.reason),
      () => stackOf(event.reason),
    );
  });
}
