import { BaseObject } from '../../core/base-object.js';
import { checkKeyword } from '../../core/check-keyword.js';
import type { SortOrder } from '../../core/models/model-index.js';
import { Signal } from '../../core/signal.js';
import { checkNumber } from '../arguments.js';

const MODES = ['Interactive', 'Fixed', 'Stretch', 'ResizeToContents'] as const;
const MINIMUM_SIZE = 20;

export type ResizeMode = (typeof MODES)[number];

/**
 * Qt's `QHeaderView`: the settings of a table's column headings or row headings. The table paints
 * them. Rows all have the default size.
 */
export class HeaderView extends BaseObject {
  static override className = 'HeaderView';

  readonly sectionClicked = new Signal<number>(this);
  /** @internal */
  readonly changed = new Signal(this);
  /** @internal */
  sorting: { section: number; order: SortOrder } = { section: 0, order: 'DescendingOrder' };
  /** @internal */
  chosenDefaultSize: number | null = null;
  readonly #sizes = new Map<number, number>();
  readonly #modes = new Map<number, ResizeMode>();
  #mode: ResizeMode = 'Interactive';
  #stretchesLast = false;
  #isHidden = false;

  get isHidden(): boolean {
    return this.#isHidden;
  }

  setVisible(visible: boolean): void {
    this.#isHidden = !visible;
    this.changed.emit();
  }

  show(): void {
    this.setVisible(true);
  }

  hide(): void {
    this.setVisible(false);
  }

  get sortIndicatorSection(): number {
    return this.sorting.section;
  }

  get sortIndicatorOrder(): SortOrder {
    return this.sorting.order;
  }

  /** The size that has been set or fitted. A section that stretches may be larger. */
  sectionSize(section: number): number {
    return this.#sizes.get(section) ?? this.chosenDefaultSize ?? 100;
  }

  resizeSection(section: number, size: number): void {
    this.storeSize(section, checkNumber(size, 'resizeSection'));
    this.changed.emit();
  }

  setDefaultSectionSize(size: number): void {
    this.chosenDefaultSize = Math.max(MINIMUM_SIZE, checkNumber(size, 'setDefaultSectionSize'));
    this.changed.emit();
  }

  sectionResizeMode(section: number): ResizeMode {
    return this.#modes.get(section) ?? this.#mode;
  }

  /** For all columns, or for one. The user can drag the edge of an `Interactive` one. */
  setSectionResizeMode(...args: [mode: ResizeMode] | [section: number, mode: ResizeMode]): void {
    const mode = checkKeyword(args.at(-1) as ResizeMode, 'resize mode', MODES);
    if (args.length === 2) this.#modes.set(args[0], mode);
    else {
      this.#modes.clear();
      this.#mode = mode;
    }
    this.changed.emit();
  }

  setStretchLastSection(stretch: boolean): void {
    this.#stretchesLast = stretch;
    this.changed.emit();
  }

  /** @internal */
  storeSize(section: number, size: number): void {
    this.#sizes.set(section, Math.max(MINIMUM_SIZE, size));
  }

  /**
   * A section's size as a track of a CSS grid.
   * @internal
   */
  trackOf(section: number, isLast: boolean): string {
    if (this.sectionResizeMode(section) === 'Stretch') return 'minmax(4em,1fr)';
    const size = `${this.sectionSize(section)}px`;
    return isLast && this.#stretchesLast ? `minmax(${size},1fr)` : size;
  }
}
