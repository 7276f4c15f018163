import { Control, htmlNode, Signal, type WidgetKeyEvent } from 'slotkit';
import { clamp } from '../../common/engine/clamp.js';
import type { Size } from '../engine/grid.js';
import { DIFFICULTIES, difficultyOf, PRESETS, type Difficulty } from '../engine/presets.js';
import type { GameTr } from './strings.js';

/** `current` is the custom size in play, and `custom` asks for another. */
type Choice = Difficulty | 'current' | 'custom';

/**
 * The list of difficulties. While a game is at stake, the arrows only browse and Enter chooses. It
 * wraps a `<select>` itself, since a `ComboBox` would bring its line edit into the first load.
 */
export class SizeList extends Control<HTMLSelectElement> {
  static override className = 'SizeList';

  readonly sizeChosen = new Signal<Size>(this);
  /** Comes in place of `sizeChosen` while a game is at stake. */
  readonly sizeProposed = new Signal<Size>(this);
  readonly customWanted = new Signal(this);
  #size: Size = PRESETS.easy;
  #isGameAtStake = false;

  constructor(private readonly tr: GameTr) {
    super(htmlNode('select'));
    this.setSizePolicy('Preferred', 'Fixed');
    this.setAccessibleName(() => tr('difficulty'));
    this.native.onchange = () => this.#choose();
  }

  setGameAtStake(isAtStake: boolean): void {
    this.#isGameAtStake = isAtStake;
  }

  showSize(size: Size): void {
    this.#size = size;
    this.update();
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const { rows, cols } = this.#size;
    const option = (choice: Choice): HTMLOptionElement =>
      new Option(choice === 'current' ? `${rows} × ${cols}` : this.tr(choice), choice);
    const choices = new Set<Choice>([...DIFFICULTIES, this.#inPlay, 'custom']);
    this.native.replaceChildren(...[...choices].map(option));
    this.native.value = this.#inPlay;
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const list = this.native;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step && this.#isGameAtStake && !event.native.altKey) {
      list.selectedIndex = clamp(list.selectedIndex + step, 0, list.length - 1);
    } else if (event.key === 'Enter' && list.value !== this.#inPlay) this.#choose();
    else event.ignore();
  }

  protected override focusOutEvent(): void {
    this.native.value = this.#inPlay;
  }

  #choose(): void {
    const choice = this.native.value as Choice;
    // The list shows the size in play, which stays until a new game has started.
    this.native.value = this.#inPlay;
    if (choice === 'custom') this.customWanted.emit();
    else if (choice === 'current' || choice === this.#inPlay) return;
    else (this.#isGameAtStake ? this.sizeProposed : this.sizeChosen).emit(PRESETS[choice]);
  }

  get #inPlay(): Choice {
    return difficultyOf(this.#size) ?? 'current';
  }
}
