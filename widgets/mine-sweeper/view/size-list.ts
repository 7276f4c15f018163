import { ComboBox, connect, Signal, type WidgetKeyEvent } from 'slotkit';
import { clamp } from '../../common/engine/clamp.js';
import type { Size } from '../engine/grid.js';
import { DIFFICULTIES, difficultyOf, PRESETS, type Difficulty } from '../engine/presets.js';
import type { GameTr } from './strings.js';

/** `current` is the custom size in play, and `custom` asks for another. */
type Choice = Difficulty | 'current' | 'custom';

/** The list of difficulties. While a game is at stake, the arrows only browse and Enter chooses. */
export class SizeList extends ComboBox<Choice> {
  static override className = 'SizeList';

  readonly sizeChosen = new Signal<Size>(this);
  /** Comes in place of `sizeChosen` while a game is at stake. */
  readonly sizeProposed = new Signal<Size>(this);
  readonly customWanted = new Signal(this);
  #size: Size = PRESETS.easy;
  #isGameAtStake = false;

  constructor(private readonly tr: GameTr) {
    super();
    this.setAccessibleName(() => tr('difficulty'));
    connect(this, 'activated', this, 'choose');
  }

  setGameAtStake(isAtStake: boolean): void {
    this.#isGameAtStake = isAtStake;
  }

  showSize(size: Size): void {
    this.#size = size;
    this.clear();
    for (const name of DIFFICULTIES) this.addItem(() => this.tr(name), name);
    if (this.#inPlay === 'current') this.addItem(`${size.rows} × ${size.cols}`, 'current');
    this.addItem(() => this.tr('custom'), 'custom');
    this.setCurrentData(this.#inPlay);
  }

  choose(choice: Choice = 'current'): void {
    // The list shows the size in play, which stays until a new game has started.
    this.showSize(this.#size);
    if (choice === 'custom') this.customWanted.emit();
    else if (choice === 'current' || choice === this.#inPlay) return;
    else (this.#isGameAtStake ? this.sizeProposed : this.sizeChosen).emit(PRESETS[choice]);
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const { key, native } = event;
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (step && this.#isGameAtStake && !native.altKey) {
      this.setCurrentIndex(clamp(this.currentIndex + step, 0, this.count - 1));
    } else if (key === 'Enter' && this.currentData !== this.#inPlay) {
      this.choose(this.currentData);
    } else event.ignore();
  }

  protected override focusOutEvent(): void {
    if (this.currentData !== this.#inPlay) this.showSize(this.#size);
  }

  get #inPlay(): Choice {
    return difficultyOf(this.#size) ?? 'current';
  }
}
