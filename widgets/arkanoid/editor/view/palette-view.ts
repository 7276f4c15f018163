import { connect, GridLayout, htmlNode, PushButton, Signal, Widget } from 'slotkit';
import type { Translator, UiText, WidgetKeyEvent } from 'slotkit';
import { BlockLayer } from '../../view/blocks.js';
import type { Brush } from '../model/draft.js';
import type { Palette } from '../model/tools.js';
import { dressAsBlock } from './block-look.js';
import { blockName, editorStrings } from './strings.js';

const COLUMNS = 3;
const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

/** A button with a sample of its block. */
class Swatch extends PushButton {
  static override className = 'Swatch';

  readonly sample = htmlNode('i');

  constructor(name: UiText) {
    super(name);
    this.setCheckable(true);
    this.setMinimumWidth(0);
    this.setToolTip(name);
    this.native.prepend(htmlNode('span', {}, this.sample));
  }
}

/** The eraser and every kind of block. Like a group of radio buttons, it is one stop for Tab. */
export class PaletteView extends Widget {
  static override className = 'PaletteView';
  static override styles = BlockLayer.styles;

  readonly brushChosen = new Signal<Brush>(this);
  readonly #translator: Translator;
  readonly #grid = new GridLayout(this);
  #swatches = new Map<Brush, Swatch>();
  #brush: Brush = null;

  constructor(translator: Translator) {
    super();
    this.#translator = translator;
    this.setAccessibleRole('toolbar');
    this.setAccessibleName(() => translator.use(editorStrings)('palette'));
    this.#grid.setSpacing(4);
    for (let col = 0; col < COLUMNS; col++) this.#grid.setColumnStretch(col, 1);
  }

  setPalette({ kinds, brush }: Palette): void {
    const brushes = [null, ...kinds.keys()];
    if (brushes.join() !== [...this.#swatches.keys()].join() || this.#swatches.size === 0) {
      this.#build(brushes);
    }
    this.#brush = brush;
    for (const [name, swatch] of this.#swatches) {
      dressAsBlock(swatch.sample, name, name === null ? undefined : kinds.get(name));
      swatch.setChecked(name === brush);
      swatch.native.tabIndex = name === brush ? 0 : -1;
    }
  }

  /** Chooses the brush that many places on, going round at the ends. */
  step(by: number): void {
    const brushes = [...this.#swatches.keys()];
    const hadFocus = this.matches(':focus-within');
    this.brushChosen.emit(brushes.at((brushes.indexOf(this.#brush) + by) % brushes.length) ?? null);
    if (hadFocus) this.#swatches.get(this.#brush)?.focus();
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const by = STEPS[event.key];
    if (by) this.step(by);
    else event.ignore();
  }

  #build(brushes: Brush[]): void {
    const tr = this.#translator.use(editorStrings);
    for (const swatch of this.#swatches.values()) swatch.destroy();
    this.#swatches = new Map();
    brushes.forEach((brush, index) => {
      const swatch = new Swatch(() => (brush ? blockName(brush, this.#translator) : tr('eraser')));
      connect(swatch, 'clicked', this, () => this.brushChosen.emit(brush));
      this.#grid.addWidget(swatch, Math.floor(index / COLUMNS), index % COLUMNS);
      this.#swatches.set(brush, swatch);
    });
  }
}
