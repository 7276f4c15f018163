import { connect, Widget, type Translator } from 'slotkit';
import { FIELD_WIDTH, layOutGrid } from '../../engine/field.js';
import { BlockLayer } from '../../view/blocks.js';
import type { CheckReport } from '../model/check-report.js';
import { blankDraft, sizeOf, type Draft } from '../model/draft.js';
import type { Palette } from '../model/tools.js';
import styles from './grid-canvas.css?inline';
import { GridCell } from './grid-cell.js';
import { PaintInput } from './paint-input.js';
import { editorStrings } from './strings.js';

class GridRow extends Widget {
  static override className = 'GridRow';

  readonly cells: GridCell[] = [];
}

/** Adds or destroys widgets at the end of a list, until it has `length`. */
function setLength<W extends Widget>(
  list: W[],
  length: number,
  create: (index: number) => W,
): void {
  for (const widget of list.splice(length)) widget.destroy();
  while (list.length < length) list.push(create(list.length));
}

/** Shows the draft as the game would, with a cursor and the marks of the last check. */
export class GridCanvas extends Widget {
  static override className = 'GridCanvas';
  static override styles = [BlockLayer.styles, styles];

  readonly input = new PaintInput(this);
  readonly #translator: Translator;
  readonly #rows: GridRow[] = [];
  #draft = blankDraft();
  #kinds: Palette['kinds'] = new Map();
  #unreachable: CheckReport['unreachable'] | undefined;
  #isZoomed = false;

  constructor(translator: Translator) {
    super();
    this.#translator = translator;
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleRole('grid');
    this.setAccessibleName(() => translator.use(editorStrings)('grid'));
    connect(this.input, 'cursorMoved', this, 'update');
    connect(this.input, 'cursorStepped', this, 'revealCursor');
  }

  setDraft(draft: Draft): void {
    const { rows, cols } = sizeOf(draft);
    this.#draft = draft;
    setLength(this.#rows, rows, () => new GridRow(this));
    this.#rows.forEach((parent, row) => {
      parent.setAccessibleRole('row');
      setLength(parent.cells, cols, (col) => new GridCell({ row, col }, this.#translator, parent));
    });
    this.input.setSize({ rows, cols });
    this.update();
  }

  setPalette({ kinds }: Palette): void {
    this.#kinds = kinds;
    this.update();
  }

  showReport(report: CheckReport | null): void {
    if (report?.unreachable === this.#unreachable) return;
    this.#unreachable = report?.unreachable;
    this.update();
  }

  /** Zoomed in, every cell is large enough for a finger, and the grid may have to be scrolled. */
  setZoomed(isZoomed: boolean): void {
    this.#isZoomed = isZoomed;
    this.update();
  }

  revealCursor(): void {
    this.#currentCell()?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  protected override paintEvent(): void {
    const { rows, cols } = sizeOf(this.#draft);
    const current = this.#currentCell();
    const marked = new Set(this.#unreachable?.map(({ row, col }) => row * cols + col));
    this.style.setProperty('--rows', String(rows));
    this.style.setProperty('--cols', String(cols));
    this.style.setProperty('--row-share', String(layOutGrid(rows, cols).cellHeight / FIELD_WIDTH));
    this.toggleAttribute('data-zoomed', this.#isZoomed);
    if (current) this.setAttribute('aria-activedescendant', current.id);
    this.#rows.forEach(({ cells }, row) => {
      cells.forEach((cell, col) => {
        const name = this.#draft.blocks[row][col];
        const kind = name === null ? undefined : this.#kinds.get(name);
        const isOutOfReach = marked.has(row * cols + col);
        cell.setLook({ name, kind, isCurrent: cell === current, isOutOfReach });
      });
    });
  }

  #currentCell(): GridCell | undefined {
    const { row, col } = this.input.cursor;
    return this.#rows.at(row)?.cells[col];
  }
}
