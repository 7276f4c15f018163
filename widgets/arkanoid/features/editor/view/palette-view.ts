import { Action, connect, htmlNode, Signal, ToolBar, ToolButton, type Translator } from 'slotkit';
import type { BlockKind } from '../../../engine/block-kinds.js';
import { BlockLayer } from '../../../view/blocks.js';
import type { Brush } from '../model/draft.js';
import type { Palette } from '../model/tools.js';
import { dressAsBlock } from './block-look.js';
import { blockName, editorStrings } from './strings.js';

/** A button with a sample of its block. */
class Swatch extends ToolButton {
  static override className = 'Swatch';

  constructor(action: Action, brush: Brush, kind?: BlockKind) {
    super();
    const sample = htmlNode('i');
    dressAsBlock(sample, brush, kind);
    this.native.prepend(htmlNode('span', { class: 'sample' }, sample));
    this.setDefaultAction(action);
  }
}

/** The eraser and every kind of block. */
export class PaletteView extends ToolBar {
  static override className = 'PaletteView';
  static override styles = BlockLayer.styles;

  readonly brushChosen = new Signal<Brush>(this);
  readonly #choices = new Map<Brush, Action>();
  #kinds: Palette['kinds'] | undefined;

  constructor(private readonly translator: Translator) {
    super(() => translator.use(editorStrings)('palette'));
  }

  showPalette({ kinds, brush }: Palette): void {
    if (kinds !== this.#kinds) this.#build(kinds);
    for (const [name, choice] of this.#choices) choice.setChecked(name === brush);
  }

  #build(kinds: Palette['kinds']): void {
    const tr = this.translator.use(editorStrings);
    this.#kinds = kinds;
    this.#choices.clear();
    for (const swatch of this.childWidgets) swatch.destroy();
    for (const [brush, kind] of [[null, undefined] as const, ...kinds]) {
      const choice = new Action();
      choice.setIconText(() => (brush ? blockName(brush, this.translator) : tr('eraser')));
      choice.setCheckable(true);
      const swatch = new Swatch(choice, brush, kind);
      choice.setParent(swatch);
      connect(choice, 'triggered', this, () => this.brushChosen.emit(brush));
      this.addWidget(swatch);
      this.#choices.set(brush, choice);
    }
  }
}
