import { connect, htmlNode, Widget, type Translator } from 'slotkit';
import { FIELD_WIDTH, layOutGrid } from '../../../engine/field.js';
import { BlockLayer } from '../../../view/blocks.js';
import type { CheckReport } from '../model/check-report.js';
import { blankDraft, sizeOf, type Draft, type Place } from '../model/draft.js';
import type { Palette } from '../model/tools.js';
import { dressAsBlock } from './block-look.js';
import styles from './grid-canvas.css?inline';
import { PaintInput } from './paint-input.js';
import { blockName, editorStrings } from './strings.js';

const idOf = ({ row, col }: Place): string => `editor-cell-${row}-${col}`;

/** Shows the draft as the game would, with a cursor and the marks of the last check. */
export class GridCanvas extends Widget {
  static override className = 'GridCanvas';
  static override styles = [BlockLayer.styles, styles];

  readonly input = new PaintInput(this);
  #draft = blankDraft();
  #kinds: Palette['kinds'] = new Map();
  #unreachable: CheckReport['unreachable'] | undefined;
  #cells: HTMLElement[][] = [];
  /** What each cell was last painted with, so that a stroke over 1,600 cells touches few of them. */
  #looks = new WeakMap<HTMLElement, string>();

  constructor(private readonly translator: Translator) {
    super();
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleRole('grid');
    this.setAccessibleName(() => translator.use(editorStrings)('grid'));
    connect(this.input, 'cursorMoved', this, 'update');
    connect(this.input, 'cursorStepped', this, 'revealCursor');
  }

  setDraft(draft: Draft): void {
    this.#draft = draft;
    this.input.setSize(sizeOf(draft));
  }

  showPalette({ kinds }: Palette): void {
    if (kinds !== this.#kinds) this.#looks = new WeakMap();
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
    this.toggleAttribute('data-zoomed', isZoomed);
  }

  revealCursor(): void {
    const { row, col } = this.input.cursor;
    this.#cells.at(row)?.[col]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  protected override paintEvent(): void {
    const { rows, cols } = sizeOf(this.#draft);
    if (rows !== this.#cells.length || cols !== this.#cells[0].length) this.#build(rows, cols);
    const current = idOf(this.input.cursor);
    const marked = new Set(this.#unreachable?.map(idOf));
    this.setAttribute('aria-activedescendant', current);
    this.#cells.forEach((cells, row) => {
      cells.forEach((cell, col) => {
        this.#paintCell(cell, { row, col }, cell.id === current, marked.has(cell.id));
      });
    });
  }

  #build(rows: number, cols: number): void {
    const createCell = (place: Place): HTMLElement =>
      htmlNode('div', { class: 'sk-grid-cell', role: 'gridcell', id: idOf(place) }, htmlNode('i'));
    this.#cells = this.#draft.blocks.map((names, row) =>
      names.map((_, col) => createCell({ row, col })),
    );
    this.replaceChildren(...this.#cells.map((cells) => htmlNode('div', { role: 'row' }, ...cells)));
    this.style.setProperty('--rows', String(rows));
    this.style.setProperty('--cols', String(cols));
    this.style.setProperty('--row-share', String(layOutGrid(rows, cols).cellHeight / FIELD_WIDTH));
  }

  #paintCell(cell: HTMLElement, { row, col }: Place, isCurrent: boolean, isMarked: boolean): void {
    const name = this.#draft.blocks[row][col];
    const look = [name, isCurrent, isMarked, this.translator.language].join();
    if (look === this.#looks.get(cell)) return;
    this.#looks.set(cell, look);
    const tr = this.translator.use(editorStrings);
    const shown = name === null ? tr('empty') : blockName(name, this.translator);
    cell.ariaLabel = tr(isMarked ? 'cellOutOfReach' : 'cell', {
      row: row + 1,
      col: col + 1,
      name: shown,
    });
    cell.toggleAttribute('data-current', isCurrent);
    cell.toggleAttribute('data-out-of-reach', isMarked);
    dressAsBlock(cell.firstChild as HTMLElement, name, this.#kinds.get(name ?? ''));
  }
}
