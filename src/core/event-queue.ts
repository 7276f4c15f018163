import { guarded } from './report-error.js';

type Task = () => void;

const posted: Task[] = [];
let next = 0;
let wakeUp: ReturnType<typeof setTimeout> | undefined;
let isMessageSent = false;
let urgent: Task | undefined;

/** Runs `task` after everything posted before it, like `QCoreApplication::postEvent`. */
export function postEvent(task: Task): void {
  posted.push(task);
  // Browsers slow a chain of timers to one in 4 ms, and a message has no such wait. The timer keeps
  // the promise that the turn comes before any timer that is set later.
  wakeUp ??= setTimeout(runOneTurn);
  if (isMessageSent) return;
  isMessageSent = true;
  // Closed after one use, since an open port would keep Node running.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    isMessageSent = false;
    runOneTurn();
  };
  port2.postMessage(null);
}

/** Runs `task` as soon as the calling code returns. There is one such task: painting. */
export function postUrgent(task: Task): void {
  if (!urgent) queueMicrotask(runUrgent);
  urgent = task;
}

function runUrgent(): void {
  const task = urgent;
  urgent = undefined;
  task?.();
}

/** Events posted during a turn wait for the next one, so an endless chain cannot hang the page. */
function runOneTurn(): void {
  clearTimeout(wakeUp);
  wakeUp = undefined;
  for (let left = posted.length - next; left > 0 && next < posted.length; left--) {
    guarded(posted[next++]);
  }
  posted.splice(0, next);
  next = 0;
}

/**
 * Runs queued calls, deferred deletes and repaints now, until none is left. Without this call they
 * run soon by themselves.
 */
export function processEvents(): void {
  while (next < posted.length || urgent) {
    runOneTurn();
    runUrgent();
  }
}
