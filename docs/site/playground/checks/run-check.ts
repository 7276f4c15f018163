// Runs a check from the page, in frames of its own that nobody sees.
import type { Job, Message, Report } from '../frame/protocol.js';
import { Sandbox } from '../frame/sandbox.js';

/** Past this, a program is waiting for something that no check gives it, such as a dialog. */
const LONGEST_MS = 30_000;

/** In the viewport, because a browser lays out no frame that is out of sight. */
const UNSEEN = 'position: fixed; inset: 0; width: 800px; height: 600px; border: 0; opacity: 0';

function runScene(runtime: string, job: Job): Promise<Report> {
  return new Promise((resolve) => {
    const finish = (report: Report): void => {
      clearTimeout(timer);
      sandbox.close();
      resolve(report);
    };
    const sandbox = new Sandbox(runtime, job, finish);
    const text = `The check gave up after ${LONGEST_MS / 1000} seconds: the program is waiting for something.`;
    const timer = setTimeout(finish, LONGEST_MS, {
      kind: 'failed',
      message: { level: 'error', text },
    });
    sandbox.frame.style.cssText = UNSEEN;
    sandbox.frame.inert = true;
    document.body.append(sandbox.frame);
  });
}

/** Runs the check in `file`. Returns what is still wrong, or nothing if the exercise is solved. */
export async function runCheck(
  runtime: string,
  job: Job,
  file: string,
): Promise<Message | undefined> {
  let previous: unknown;
  for (let scene = 0; ; scene++) {
    const report = await runScene(runtime, { ...job, check: { file, scene, previous } });
    if ('message' in report) return report.message;
    if (report.kind !== 'passed') return { level: 'error', text: 'The check gave no verdict.' };
    if (report.isLast) return undefined;
    previous = report.result;
  }
}
