import { BaseObject, type Translator, type Widget } from 'slotkit';
import type { Assistant } from './assist/assistant.js';
import type { GameController } from './game-controller.js';
import type { Hint } from './model.js';
import type { GameView } from './view/game-view.js';

/**
 * Stands in for the `Assistant`, which holds all that goes beyond the plain game and loads on first
 * use. If it cannot load, the game goes on.
 */
export class AssistantLoader extends BaseObject {
  static override className = 'AssistantLoader';

  #assistant: Promise<Assistant> | undefined;

  constructor(
    private readonly element: Widget,
    private readonly game: GameController,
    private readonly view: GameView,
    private readonly translator: Translator,
  ) {
    super(element);
  }

  hint(): Promise<Hint | null> {
    const { session } = this.game;
    return this.#use((assistant) => (session === this.game.session ? assistant.hint() : null));
  }

  review(): void {
    // Taken now, because the page may start another game before the assistant is here.
    const { session } = this.game;
    void this.#use((assistant) => assistant.review(session));
  }

  showMenu(): void {
    void this.#use((assistant) => assistant.showMenu());
  }

  showUndo(): void {
    void this.#use(({ view }) => view.showUndo());
  }

  makeField(): void {
    void this.#use(({ noGuess }) => noGuess.makeField());
  }

  open(source: Blob | string): void {
    void this.#use((assistant) => assistant.open(source));
  }

  /** A game that has never had a key loads nothing for this. */
  followStorageKey(key: string | null): void {
    if (key || this.#assistant) void this.#use(({ storage }) => storage.followKey());
  }

  #use<T>(use: (assistant: Assistant) => T | Promise<T>): Promise<T | null> {
    this.#assistant ??= import('./assist/assistant.js').then(
      ({ Assistant }) => new Assistant(this.element, this.game, this.view, this.translator),
    );
    return this.#assistant.then(
      (assistant) => (this.isDestroyed ? null : use(assistant)),
      (error: unknown) => {
        this.#assistant = undefined;
        this.game.releaseFirstMove();
        if (!this.isDestroyed) this.view.showLoadFailure(error);
        return null;
      },
    );
  }
}
