// Runs one scene of a check, inside the frame.
import { importFile } from '../frame/modules.js';
import type { CheckJob, Message, Report } from '../frame/protocol.js';
import { messageOf } from '../program.js';
import { App, Unsolved } from './app.js';

/** A check exports one scene, or a list. Each has a fresh program, and the last one's result. */
type Scene = (app: App, previous: unknown) => Promise<unknown>;

export async function runScene(entry: string, job: CheckJob, printed: Message[]): Promise<Report> {
  // The focus stays in the page, so that no verdict depends on where the learner clicks meanwhile.
  document.documentElement.inert = true;
  const app = new App(entry, printed);
  try {
    const scenes = [((await importFile(job.file)) as { default: Scene | Scene[] }).default].flat();
    const result = await scenes[job.scene](app, job.previous);
    app.expectUsable();
    return { kind: 'passed', isLast: job.scene === scenes.length - 1, result };
  } catch (error) {
    const thrown = app.allowsErrors ? undefined : printed.find(({ level }) => level === 'error');
    if (thrown) {
      return { kind: 'failed', message: { ...thrown, text: `The program fails: ${thrown.text}` } };
    }
    const prefix = error instanceof Unsolved ? '' : 'The check could not drive the program: ';
    return { kind: 'failed', message: { level: 'error', text: prefix + messageOf(error) } };
  }
}
