import { Label, LcdNumber, ProgressBar, PushButton } from 'slotkit';
import { traceDeliveries, type Connection } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

/** One call along a connection from an object to itself. */
interface Slice {
  readonly connection: Connection;
  readonly time: number;
  /** How many more such calls were in the queue. */
  readonly waiting: number;
  /** What each display showed as the slice began. */
  readonly shown: Map<object, string | number>;
}

const isToItself = ({ sender, receiver, isPrivate }: Connection): boolean =>
  sender === receiver && !isPrivate;

/** Records from now on. */
function recordSlices(app: App): Slice[] {
  const slices: Slice[] = [];
  const waiting = new Map<Connection, number>();
  const count = (connection: Connection, change: number): number => {
    const total = (waiting.get(connection) ?? 0) + change;
    waiting.set(connection, total);
    return total;
  };
  traceDeliveries({
    posted: (connection) => count(connection, 1),
    before(connection) {
      if (!isToItself(connection) || slices.length > 200) return;
      slices.push({
        connection,
        time: performance.now(),
        waiting: count(connection, -1),
        shown: new Map<object, string | number>([
          ...app.all(Label).map((label) => [label, label.text] as const),
          ...[...app.all(ProgressBar), ...app.all(LcdNumber)].map(
            (one) => [one, one.value] as const,
          ),
        ]),
      });
    },
  });
  return slices;
}

/** The queued slices of one connection, since a signal may have several. */
function longestRun(slices: Slice[]): Slice[] {
  const queued = slices.filter(
    ({ connection }) => connection.type === 'queued',
  );
  const runs = queued.map((one) =>
    queued.filter(({ connection }) => connection === one.connection),
  );
  const longest = runs.sort((a, b) => b.length - a.length).at(0) ?? [];
  // A connection may also be made anew for each slice.
  return longest.length > 1 ? longest : queued;
}

function expectProgress(app: App, run: Slice[]): void {
  const displays = new Set(run.flatMap(({ shown }) => [...shown.keys()]));
  const statesOf = (display: object): unknown[] =>
    run.map(({ shown }) => shown.get(display));
  const moving = [...displays].filter(
    (display) => new Set(statesOf(display)).size >= 10,
  );
  app.expect(
    moving.length > 0,
    'Show the progress: no bar or label on the camera moves on from slice to slice.',
  );
  for (const bar of moving.filter((one) => one instanceof ProgressBar)) {
    const reached = Math.max(
      bar.value,
      ...statesOf(bar).map((value) => Number(value ?? 0)),
    );
    const share = (reached - bar.minimum) / (bar.maximum - bar.minimum);
    app.expect(
      share > 0.89,
      `The bar stops at ${Math.round(share * 100)}%. Does its range fit its values?`,
    );
  }
}

export default async function check(app: App): Promise<void> {
  const slices = recordSlices(app);
  await app.start();

  for (const photo of ['a photo', 'a second photo']) {
    await app.click(app.find(PushButton, /Take a photo/));
    await app.wait(2800);
    app.expect(
      longestRun(slices).length < 10,
      'The developing begins before the photo is taken.',
    );
    slices.length = 0;
    await app.wait(400);
    app.expect(
      longestRun(slices).length < 60,
      'The developing goes on far beyond twenty slices.',
    );
    await app.wait(5000);

    const run = longestRun(slices);
    app.expect(
      run.length > 1 || slices.length < 19,
      'The slices all run inside one call, so nobody sees the progress. Which type of connection waits?',
    );
    app.expect(
      run.length > 1,
      `After ${photo}, no object that is connected to itself develops it in slices.`,
    );
    app.expect(
      run[1].time - run[0].time < 10,
      'The slices wait for a timer. Let each one ask for the next.',
    );
    // The first slice may be a plain call, and the last may or may not announce itself.
    app.expect(
      Math.abs(run.length - 20) <= 1,
      `Developing ${photo} should take twenty slices, and takes ${run.length}.`,
    );
    app.expect(
      run.every(({ waiting }) => waiting < 2),
      'The slices are all queued at once, so nothing gets a turn between them. Let each one ask for the next.',
    );
    expectProgress(app, run);
    slices.length = 0;
  }
}
