import { htmlNode, Widget, type Translator } from 'slotkit';
import type { BlockKind } from '../../engine/block-kinds.js';
import type { Place } from '../model/draft.js';
import { dressAsBlock } from './block-look.js';
import { blockName, editorStrings } from './strings.js';

export interface CellLook {
  readonly name: string | null;
  readonly kind: BlockKind | undefined;
  readonly isCurrent: boolean;
  readonly isOutOfReach: boolean;
}

/** One cell of the level. It only shows; `PaintInput` hears the author. */
export class GridCell extends Widget {
  static override className = 'GridCell';

  readonly #block = htmlNode('i');
  #look: CellLook = { name: null, kind: undefined, isCurrent: false, isOutOfReach: false };

  constructor({ row, col }: Place, translator: Translator, parent: Widget) {
    super(parent);
    this.id = `editor-cell-${row}-${col}`;
    this.setAccessibleRole('gridcell');
    this.setAccessibleName(() => {
      const tr = translator.use(editorStrings);
      const { name, isOutOfReach } = this.#look;
      const shown = name === null ? tr('empty') : blockName(name, translator);
      return tr(isOutOfReach ? 'cellOutOfReach' : 'cell', {
        row: row + 1,
        col: col + 1,
        name: shown,
      });
    });
  }

  /** Paints only on a real change, so a stroke over 1,600 cells touches few of them. */
  setLook(look: CellLook): void {
    const keys = Object.keys(look) as (keyof CellLook)[];
    if (keys.every((key) => look[key] === this.#look[key])) return;
    this.#look = look;
    this.update();
  }

  protected override paintEvent(): void {
    const { name, kind, isCurrent, isOutOfReach } = this.#look;
    if (!this.#block.parentNode) this.append(this.#block);
    dressAsBlock(this.#block, name, kind);
    this.toggleAttribute('data-current', isCurrent);
    this.toggleAttribute('data-out-of-reach', isOutOfReach);
  }
}
