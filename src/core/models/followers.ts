// A slot may change a model while the model signals, and later slots then hear of the two changes in
// the wrong order. So whatever holds row numbers is no slot: like Qt's persistent indexes, it is
// brought up to date before the first slot runs.
import type { BaseObject } from '../base-object.js';
import { guarded } from '../report-error.js';
import { Signal } from '../signal.js';
import type { ModelChange } from './model-change.js';

/** A proxy, a selection or a persistent index. */
export interface ModelFollower {
  /** Renumbers its rows. It emits nothing, so no slot can come between two followers. */
  follow(change: ModelChange): void;
  /** Emits what its own listeners have not heard yet, as one change from then to now. */
  announce?(): void;
}

/** All that follow one model. */
export class Followers extends Set<ModelFollower> {
  follow(change: ModelChange): void {
    for (const follower of this) guarded(() => follower.follow(change));
  }

  announce(): void {
    for (const follower of [...this]) follower.announce?.();
  }
}

/** A signal of a model. Its followers learn of the change first, and speak of it last. */
export class ModelSignal<T = void> extends Signal<T> {
  readonly #followers: Followers;
  readonly #changeOf: (value: T) => ModelChange;

  constructor(model: BaseObject & { followers: Followers }, changeOf: (value: T) => ModelChange) {
    super(model);
    this.#followers = model.followers;
    this.#changeOf = changeOf;
  }

  override emit(value: T): void {
    guarded(() => this.#followers.follow(this.#changeOf(value)));
    super.emit(value);
    this.#followers.announce();
  }
}

/** Emits a model's signal for a change that its followers know of already. */
export function emitToSlots<T>(signal: Signal<T>, value: T): void {
  Signal.prototype.emit.call(signal, value);
}
