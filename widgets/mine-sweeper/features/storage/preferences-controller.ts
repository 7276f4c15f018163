import { BaseObject, Signal, type Setting } from 'slotkit';
import type { GameController } from '../../controllers/game-controller.js';
import type { Size } from '../../engine/grid.js';
import type { Store } from './store.js';
import { NO_GUESS, OVERLAY, SIZE, type Choice } from './stored-formats.js';

/** Keeps what the player has chosen. A choice holds until the page changes what it overrode. */
export class PreferencesController extends BaseObject {
  static override className = 'PreferencesController';

  readonly overlayRestored = new Signal<boolean>(this);

  constructor(
    private readonly game: GameController,
    private readonly store: Store,
  ) {
    super(store);
  }

  /** The page's fixed board, and a game that has begun, come before the chosen size. */
  restore(): void {
    const { game } = this;
    const { board, ownSetup, noGuess } = this.store.page;
    const size = this.#chosen(SIZE, ownSetup);
    game.noGuess.setOn(this.#chosen(NO_GUESS, noGuess) ?? game.noGuess.isOn);
    // The player may have chosen before there was a store to write to.
    if (game.dealer.isOnChosenSize) this.saveSize(game.size);
    if (size && !board && !game.dealer.hasBegun) {
      game.play({ rows: size.rows, cols: size.cols, mines: size.mines });
    }
    if (this.#chosen(OVERLAY, '')) this.overlayRestored.emit(true);
  }

  saveSize(value: Size): void {
    this.store.write(SIZE, { origin: this.store.page.ownSetup, value });
  }

  saveNoGuess(value: boolean): void {
    this.store.write(NO_GUESS, { origin: this.store.page.noGuess, value });
  }

  saveOverlay(value: boolean): void {
    this.store.write(OVERLAY, { origin: '', value });
  }

  #chosen<T>(setting: Setting<Choice<T> | null>, origin: string): T | undefined {
    const choice = this.store.settings.load(setting);
    return choice?.origin === origin ? choice.value : undefined;
  }
}
