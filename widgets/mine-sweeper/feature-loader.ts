import { BaseObject, Signal } from 'slotkit';
import type { MineSweeper } from './mine-sweeper.js';

/** All that goes beyond the plain game. Each exports `wire()`, which returns the feature's slots. */
const FEATURES = {
  dialogs: () => import('./features/dialogs/wiring.js'),
  files: () => import('./features/files/wiring.js'),
  hints: () => import('./features/hints/wiring.js'),
  menu: () => import('./features/menu/wiring.js'),
  noGuess: () => import('./features/no-guess/wiring.js'),
  records: () => import('./features/records/wiring.js'),
  replay: () => import('./features/replay/wiring.js'),
  results: () => import('./features/results/wiring.js'),
  storage: () => import('./features/storage/wiring.js'),
};

type Feature = keyof typeof FEATURES;
type SlotsOf<F extends Feature> = ReturnType<Awaited<ReturnType<(typeof FEATURES)[F]>>['wire']>;
type Later<Slot> = Slot extends (...values: infer Values) => infer Result
  ? (...values: Values) => Promise<Awaited<Result> | undefined>
  : never;

/** Loads each feature by itself on first use, as Qt loads a plugin. Without one the game goes on. */
export class FeatureLoader extends BaseObject {
  static override className = 'FeatureLoader';

  readonly loaded = new Signal(this);
  readonly failed = new Signal<Feature>(this);
  readonly #slots: Partial<Record<Feature, object>> = {};
  readonly #posted: { feature: Feature; call: (slots: never) => void }[] = [];

  constructor(private readonly element: MineSweeper) {
    super(element);
  }

  /** Stands for a slot of a feature. A call loads the feature first, and is dropped if that fails. */
  slot<F extends Feature, Name extends keyof SlotsOf<F>>(
    feature: F,
    name: Name,
  ): Later<SlotsOf<F>[Name]> {
    const slot = async (value: unknown): Promise<unknown> => {
      const posted = this.retry();
      if (!this.#slots[feature]) await Promise.all([posted, this.load(feature)]);
      const slots = this.#slots[feature] as Record<Name, (value: unknown) => unknown> | undefined;
      return slots?.[name](value);
    };
    return Object.defineProperty(slot, 'name', { value: name }) as Later<SlotsOf<F>[Name]>;
  }

  /** For calls that must not be lost. They wait, in order, however many tries their features take. */
  post<F extends Feature>(feature: F, call: (slots: SlotsOf<F>) => void): void {
    this.#posted.push({ feature, call });
    this.#deliver();
    void this.load(feature);
  }

  /** Tries again, without a word, for the calls that wait. */
  async retry(): Promise<void> {
    await Promise.allSettled(this.#posted.map(({ feature }) => this.#fetch(feature)));
  }

  /** Resolves to whether the feature is there. */
  async load(feature: Feature): Promise<boolean> {
    if (!this.#slots[feature]) await this.#fetch(feature).catch(() => this.failed.emit(feature));
    return feature in this.#slots;
  }

  async #fetch(feature: Feature): Promise<void> {
    const { wire } = await FEATURES[feature]();
    if (this.#slots[feature] || this.isDestroyed) return;
    this.#slots[feature] = wire(this.element);
    this.loaded.emit();
    this.#deliver();
  }

  #deliver(): void {
    const next = this.#posted.at(0);
    const slots = next && this.#slots[next.feature];
    if (!slots) return;
    this.#posted.shift();
    next.call(slots as never);
    this.#deliver();
  }
}
