import { BaseObject, Signal } from 'slotkit';
import type { PageSettings } from './attributes.js';
import type { Session } from './controllers/session.js';
import type { Size } from './engine/grid.js';
import type { Features } from './features/index.js';
import type { Hint } from './model.js';
import type { GameParts } from './wiring.js';

/**
 * Stands in for all that goes beyond the plain game, and loads it on first use. If it cannot load,
 * the game goes on, and the next use tries again.
 */
export class FeatureLoader extends BaseObject {
  static override className = 'FeatureLoader';

  readonly loaded = new Signal(this);
  readonly failed = new Signal(this);
  #features: Features | undefined;
  #page: PageSettings | undefined;
  /** Finished games wait here for the features, however many tries those take. */
  readonly #ended: Session[] = [];

  constructor(private readonly parts: GameParts) {
    super(parts.element);
  }

  hint(): Promise<Hint | null> {
    const { session } = this.parts.game;
    return this.#use((features) => (session === this.parts.game.session ? features.hint() : null));
  }

  review(): void {
    const { session } = this.parts.game;
    if (this.#features) this.#features.review(session);
    else this.#ended.push(session);
    void this.#use(() => null);
  }

  showMenu(): void {
    void this.#use((features) => features.showMenu());
  }

  showHelp(): void {
    void this.#use((features) => features.showHelp());
  }

  showUndo(): void {
    void this.#use((features) => features.showUndo());
  }

  askForSize(): void {
    void this.#use((features) => features.askForSize());
  }

  askToGiveUp(size: Size): void {
    void this.#use((features) => features.askToGiveUp(size));
  }

  makeField(): void {
    void this.#use((features) => features.makeField());
  }

  open(source: File | string): void {
    void this.#use((features) => features.open(source));
  }

  /** A game without a storage key loads nothing for this. */
  followPage(page: PageSettings): void {
    this.#page = page;
    this.#features?.followPage(page);
    if (page.storageKey) void this.#use(() => null);
  }

  /** Storage is wanted all the time, so each move tries again for it, without a word. */
  retry(): void {
    if (this.#page?.storageKey && !this.#features) this.#load().catch(() => null);
  }

  async #use<T>(use: (features: Features) => T | Promise<T>): Promise<T | null> {
    if (!this.#features) await this.#load().catch(() => this.failed.emit());
    return this.#features && !this.isDestroyed ? use(this.#features) : null;
  }

  async #load(): Promise<void> {
    const { wireFeatures } = await import('./features/index.js');
    if (this.#features || !this.#page || this.isDestroyed) return;
    this.#features = wireFeatures(this.parts, this.#page);
    this.loaded.emit();
    for (const session of this.#ended.splice(0)) this.#features.review(session);
  }
}
