const UNDO_LIMIT = 200;

/**
 * Like Qt's `QUndoStack`, but it keeps whole states rather than commands. Pushes that follow one
 * another with the same `run` merge into one step, as commands with the same id do in Qt.
 */
export class UndoStack<State> {
  #states: State[];
  #index = 0;
  #run: string | undefined;

  constructor(first: State) {
    this.#states = [first];
  }

  get current(): State {
    return this.#states[this.#index];
  }

  get canUndo(): boolean {
    return this.#index > 0;
  }

  get canRedo(): boolean {
    return this.#index < this.#states.length - 1;
  }

  /** The state that undoing a push with this `run` would bring back. */
  before(run: string): State {
    return this.#states[run === this.#run ? this.#index - 1 : this.#index];
  }

  /** Drops whatever could be redone, and the oldest step once there are too many. */
  push(state: State, run?: string): void {
    const merges = run !== undefined && run === this.#run;
    const kept = this.#states.slice(0, merges ? this.#index : this.#index + 1);
    this.#states = [...kept.slice(-UNDO_LIMIT), state];
    this.#index = this.#states.length - 1;
    this.#run = run;
  }

  /** Makes the next push a step of its own. */
  endRun(): void {
    this.#run = undefined;
  }

  /** Takes back `run` if it is still going on, and leaves nothing to redo. Returns whether it did. */
  cancelRun(run: string): boolean {
    if (run !== this.#run) return false;
    this.undo();
    this.#states.pop();
    return true;
  }

  /** Returns whether there was a step to undo. */
  undo(): boolean {
    if (!this.canUndo) return false;
    this.endRun();
    this.#index--;
    return true;
  }

  /** Returns whether there was a step to redo. */
  redo(): boolean {
    if (!this.canRedo) return false;
    this.#index++;
    return true;
  }
}
