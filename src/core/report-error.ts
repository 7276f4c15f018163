/** Reports an error as uncaught, without unwinding the code that ran into it. */
export function reportUncaught(error: unknown): void {
  if (typeof reportError === 'function') {
    reportError(error);
  } else {
    setTimeout(() => {
      throw error;
    });
  }
}

/** Runs user code on the toolkit's behalf, so that a throw in it stops nothing else. */
export function guarded(task: () => void): void {
  try {
    task();
  } catch (error) {
    reportUncaught(error);
  }
}
