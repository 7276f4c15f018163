import { BaseObject, clipboard, MessageBox, Signal } from 'slotkit';
import type { Job, Report, Windows } from '../frame/protocol.js';
import { Sandbox } from '../frame/sandbox.js';
import type { Place } from '../program.js';
import { MessageList } from './message-list.js';
import { hideNotice, showNotice } from './notice.js';
import { part } from './part.js';

const STOPPED = 'The program is not running. Your code is as you left it.';
const CLOSED = 'The program has no window open. Run starts it again.';

/** The running program and its console. `data-state` of the stage says how far a run has come. */
export class ResultPane extends BaseObject {
  static override className = 'ResultPane';

  /** Carries the place of a run's first error, and nothing as a run begins. */
  readonly failureChanged = new Signal<Place | undefined>(this);
  readonly console = new MessageList(part('console'));
  readonly #stage = part('stage');
  readonly #switch = part('inspect');
  #sandbox: Sandbox | undefined;
  /** The run before stays on show until this one has started, so that nothing flashes. */
  #outgoing: Sandbox | undefined;
  #hasFailed = false;
  #hasUnsavedWork = false;

  constructor() {
    super();
    // Where the code and the result take turns, the program needs all the room.
    this.#switch.ariaPressed = String(!part('turns').checkVisibility());
    this.#switch.onclick = () => {
      this.#switch.ariaPressed = String(!this.#isInspected);
      this.#sandbox?.send({ kind: 'inspect', isOn: this.#isInspected });
    };
  }

  /** Whether the program has called `setWindowModified(true)`. Its frame cannot ask by itself. */
  get hasUnsavedWork(): boolean {
    return this.#hasUnsavedWork;
  }

  get #isInspected(): boolean {
    return this.#switch.ariaPressed === 'true';
  }

  /** Asks before the running program's unsaved work is lost. */
  async mayEnd(): Promise<boolean> {
    if (!this.#hasUnsavedWork) return true;
    const answer = await MessageBox.warning(
      null,
      'Unsaved changes',
      'The running program has changes that are not saved. They are lost if it ends now.',
      ['Discard', 'Cancel'],
      'Cancel',
    );
    return answer === 'Discard';
  }

  run(runtime: string, job: Job): void {
    this.#outgoing?.close();
    this.#outgoing = this.#sandbox;
    // A run that has not started may hang, and would hold up the next one in its process.
    if (this.#stage.dataset.state !== 'running') this.#outgoing?.close();
    this.#outgoing?.frame.classList.replace('program', 'pg-outgoing');
    this.#clearConsole();
    const sandbox = new Sandbox(runtime, { ...job, isInspected: this.#isInspected }, (report) => {
      if (sandbox === this.#sandbox) this.#hear(report);
    });
    this.#sandbox = sandbox;
    sandbox.frame.className = 'program';
    this.#setState('starting');
    part('idle').after(sandbox.frame);
  }

  /** Ends the run, and shows `why` with an offer to run. */
  hold(why: string): void {
    this.#outgoing?.close();
    this.#sandbox?.close();
    this.#clearConsole();
    this.#setState('held', why);
  }

  #hear(report: Report): void {
    if (report.kind === 'started' || report.kind === 'stopped') this.#outgoing?.close();
    if (report.kind === 'started') this.#stage.dataset.state = 'running';
    if (report.kind === 'stopped') this.#setState('stopped', STOPPED);
    if (report.kind === 'windows') this.#followWindows(report);
    if (report.kind === 'clipboardWanted') this.#askForClipboard();
    if (!('message' in report)) return;
    const { message } = report;
    this.console.add(message);
    if (message.level !== 'error' || this.#hasFailed) return;
    this.#hasFailed = true;
    this.failureChanged.emit(message.place);
  }

  #followWindows({ isAnyShown, isAnyModified }: Windows): void {
    this.#hasUnsavedWork = isAnyModified;
    this.#showIdle(isAnyShown ? '' : CLOSED);
  }

  /** Not a dialog, which a program could open under a key that the user is about to press. */
  #askForClipboard(): void {
    const answer = (text: string | null): void => sandbox?.send({ kind: 'clipboard', text });
    const sandbox = this.#sandbox;
    showNotice('clipboard', 'The program asks to read your clipboard.', {
      buttons: { 'Allow once': async () => answer(await clipboard.text) },
      dismissed: () => answer(null),
    });
  }

  #setState(state: 'starting' | 'held' | 'stopped', why = ''): void {
    this.#stage.dataset.state = state;
    this.#hasUnsavedWork = false;
    hideNotice('clipboard');
    this.#showIdle(why);
  }

  #showIdle(why: string): void {
    if (!why && part('idle').contains(document.activeElement)) part('run').focus();
    part('idle').hidden = !why;
    part('idle-text').textContent = why;
  }

  #clearConsole(): void {
    this.console.clear();
    this.#hasFailed = false;
    this.failureChanged.emit(undefined);
  }
}
