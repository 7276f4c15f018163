// The wiring diagram of all that goes beyond the plain game. It loads on first use.
import { BaseObject, connect, type Translator } from 'slotkit';
import { SETUP_ATTRIBUTES } from '../attributes.js';
import { placeOf } from '../engine/grid.js';
import type { GameController } from '../game-controller.js';
import type { Hint } from '../model.js';
import type { Session } from '../session.js';
import type { GameView } from '../view/game-view.js';
import { AdviceController } from './advice-controller.js';
import { NoGuessController } from './no-guess-controller.js';
import { RecordsController } from './records-controller.js';
import { StorageController, type PageSettings } from './storage-controller.js';
import { Store } from './store.js';
import type { Tools } from './tools.js';
import { AssistView } from './view/assist-view.js';

function readPage(element: Element): PageSettings {
  return {
    storageKey: element.getAttribute('storage-key') ?? '',
    setup: JSON.stringify(SETUP_ATTRIBUTES.map((name) => element.getAttribute(name))),
    noGuess: String(element.hasAttribute('no-guess')),
  };
}

/** Hints, no-guess boards, results and storage. Its methods are what the element may ask for. */
export class Assistant extends BaseObject {
  static override className = 'Assistant';

  readonly view: AssistView;
  readonly advice: AdviceController;
  readonly noGuess: NoGuessController;
  readonly storage: StorageController;
  readonly records: RecordsController;
  readonly #store = new Store(this);
  #tools: Tools | undefined;

  constructor(
    readonly element: Element,
    readonly game: GameController,
    gameView: GameView,
    translator: Translator,
  ) {
    super(game);
    this.view = new AssistView(gameView, translator, game.size);
    this.advice = new AdviceController(game, this);
    this.noGuess = new NoGuessController(game, this);
    this.storage = new StorageController(game, this.#store, () => readPage(element));
    this.records = new RecordsController(this.#store);
    this.#wireAdvice();
    this.#wireNoGuess();
    this.#wireResult();
    this.#wireStorage();
  }

  async hint(): Promise<Hint | null> {
    const hint = await this.advice.hint();
    if (!hint) return null;
    const { size } = this.game;
    return {
      ...placeOf(size, hint.cell),
      kind: hint.kind === 'first' ? 'safe' : hint.kind,
      chance: hint.kind === 'guess' ? hint.chance : 0,
      proof: 'numbers' in hint ? hint.numbers.map((cell) => placeOf(size, cell)) : [],
      text: this.view.wording.hint(hint, size),
    };
  }

  /** A finished game counts even if the page has started another by now. */
  review(session: Session): void {
    const summary = this.records.score(session);
    if (session !== this.game.session) return;
    this.view.result.showSummary(summary);
    void this.advice.judge();
  }

  showMenu(): void {
    this.#useTools((tools) => tools.showMenu());
  }

  open(source: Blob | string): void {
    this.#useTools((tools) => void tools.files.open(source));
  }

  replayGame(): void {
    this.#useTools((tools) => tools.files.replayGame());
  }

  #useTools(use: (tools: Tools) => void): void {
    import('./tools.js').then(
      ({ Tools }) => {
        if (!this.isDestroyed) use((this.#tools ??= new Tools(this)));
      },
      (error: unknown) => this.view.gameView.showLoadFailure(error),
    );
  }

  #wireAdvice(): void {
    const { game, advice, view } = this;
    for (const change of ['boardReset', 'moveUndone'] as const) {
      connect(game, change, advice, 'withdrawHint');
      connect(game, change, advice, 'startOver');
    }
    connect(game, 'cellsChanged', advice, 'withdrawHint');
    connect(game, 'cellsChanged', view.annotations, 'redraw');
    connect(game, 'moveMade', advice, 'followMove');
    connect(advice.overlaySolver, 'progressChanged', advice, 'dropStaleChances');

    connect(advice, 'hintChanged', view, 'showHint');
    connect(advice, 'chancesChanged', view, 'showChances');
    connect(advice, 'verdictReached', view, 'showVerdict');
    for (const solver of [advice.hintSolver, advice.overlaySolver]) {
      connect(solver, 'progressChanged', view, 'showThinking');
      connect(solver, 'loadFailed', view.gameView, 'showLoadFailure');
    }
  }

  #wireNoGuess(): void {
    const { game, noGuess, view } = this;
    connect(game, 'boardReset', noGuess.solver, 'cancel');
    connect(game, 'started', view.noGuessNote, 'clear');
    connect(view.noGuessNote.button, 'clicked', noGuess, 'playOrdinary');
    connect(noGuess.solver, 'progressChanged', view, 'showMakingBoard');
    connect(noGuess.solver, 'refused', view, 'offerOrdinaryBoard');
    connect(noGuess.solver, 'loadFailed', view, 'offerAfterFailure');
  }

  #wireResult(): void {
    const { game, view } = this;
    connect(game, 'boardReset', view, 'showNewBoard');
    connect(game, 'moveUndone', view.result, 'clear');
    connect(view.result.undoButton, 'clicked', game, 'undo');
    connect(view.result.replayButton, 'clicked', this, 'replayGame');
  }

  #wireStorage(): void {
    const { game, storage, advice, view } = this;
    connect(game, 'boardReset', storage, 'forgetGame');
    connect(game, 'cellsChanged', storage, 'saveMove');
    connect(game, 'moveUndone', storage, 'saveMove');
    connect(game, 'statusChanged', storage, 'saveGame');
    connect(game, 'suspended', storage, 'saveGame');
    connect(advice, 'assisted', storage, 'saveGame');
    connect(view.gameView, 'sizeChosen', storage, 'saveSize');
    connect(this.noGuess, 'toggled', storage, 'saveNoGuess');
    connect(advice, 'overlayToggled', storage, 'saveOverlay');
    connect(storage, 'overlayRestored', advice, 'setOverlay');
    // Queued, because bringing a game back clears the notes.
    connect(this.#store, 'problemFound', view, 'showStorageProblem', { type: 'queued' });
  }
}
