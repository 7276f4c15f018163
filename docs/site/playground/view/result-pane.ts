import { BaseObject, Signal } from 'slotkit';
import type { Job, Report } from '../frame/protocol.js';
import { Sandbox } from '../frame/sandbox.js';
import type { Place } from '../program.js';
import { MessageList } from './message-list.js';
import { part } from './part.js';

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

  constructor() {
    super();
    this.#switch.onclick = () => {
      this.#switch.ariaPressed = String(!this.#isInspected);
      this.#sandbox?.send({ kind: 'inspect', isOn: this.#isInspected });
    };
  }

  get #isInspected(): boolean {
    return this.#switch.ariaPressed === 'true';
  }

  run(runtime: string, job: Job): void {
    this.#outgoing?.close();
    this.#outgoing = this.#sandbox;
    // A run that has not started may hang, and would hold up the next one in its process.
    if (this.#stage.dataset.state !== 'running') this.#outgoing?.close();
    this.#outgoing?.frame.classList.replace('program', 'pg-outgoing');
    this.console.clear();
    this.#hasFailed = false;
    this.failureChanged.emit(undefined);
    const sandbox = new Sandbox(runtime, { ...job, isInspected: this.#isInspected }, (report) => {
      if (sandbox === this.#sandbox) this.#hear(report);
    });
    this.#sandbox = sandbox;
    sandbox.frame.className = 'program';
    this.#stage.dataset.state = 'starting';
    this.#stage.prepend(sandbox.frame);
  }

  #hear(report: Report): void {
    if (report.kind === 'started' || report.kind === 'stopped') {
      this.#outgoing?.close();

      this.#stage.dataset.state = report.kind === 'started' ? 'running' : 'stopped';
    }
    if (!('message' in report)) return;
    const { message } = report;
    this.console.add(message);
    if (message.level !== 'error' || this.#hasFailed) return;
    this.#hasFailed = true;
    this.failureChanged.emit(message.place);
  }
}
