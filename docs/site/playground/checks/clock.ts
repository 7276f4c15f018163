// A clock that moves only when a check says so: a minute of the program's time takes no time.

interface Alarm {
  due: number;
  readonly every?: number;
  readonly ring: () => void;
}

export interface Clock {
  /** Lets the program's time pass. */
  advance(ms: number): Promise<void>;
  hasTimers(): boolean;
}

const FRAME_MS = 16;

const realTimeout = setTimeout.bind(globalThis);

/** A moment of real time, in which the program's clock stands still. */
export const realPause = (): Promise<unknown> => new Promise((resolve) => realTimeout(resolve, 20));

/** Lets promises, paints and messages run. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Replaces the frame's timers and clocks. */
export function installClock(): Clock {
  const alarms = new Map<number, Alarm>();
  const [RealDate, epoch, origin] = [Date, Date.now(), performance.now()];
  let [now, lastId] = [0, 0];

  function set(ring: () => void, ms = 0, repeats = false): number {
    // At least a millisecond, so that a timer that sets itself again lets time pass.
    const delay = Math.max(ms || 0, 1);
    alarms.set(++lastId, { due: now + delay, every: repeats ? delay : undefined, ring });
    return lastId;
  }

  type Callback = (...args: unknown[]) => void;
  const clear = (id: number): boolean => alarms.delete(id);
  performance.now = () => origin + now;
  RealDate.now = () => epoch + now;
  Object.assign(globalThis, {
    setTimeout: (call: Callback, ms?: number, ...args: unknown[]) => set(() => call(...args), ms),
    setInterval: (call: Callback, ms?: number, ...args: unknown[]) =>
      set(() => call(...args), ms, true),
    requestAnimationFrame: (call: Callback) => set(() => call(performance.now()), FRAME_MS),
    clearTimeout: clear,
    clearInterval: clear,
    cancelAnimationFrame: clear,
    Date: new Proxy(RealDate, {
      construct: (target, args) =>
        Reflect.construct(target, args.length > 0 ? args : [RealDate.now()]) as Date,
    }),
  });

  async function advance(ms: number): Promise<void> {
    const end = now + ms;
    for (;;) {
      await nextTask();
      const next = [...alarms].sort(([, a], [, b]) => a.due - b.due).at(0);
      if (!next || next[1].due > end) break;
      const [id, alarm] = next;
      now = alarm.due;
      if (alarm.every) alarm.due += alarm.every;
      else alarms.delete(id);
      try {
        alarm.ring();
      } catch (error) {
        reportError(error);
      }
    }
    now = end;
  }

  return { advance, hasTimers: () => alarms.size > 0 };
}
