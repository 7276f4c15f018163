import { allowFields } from '../../widget/added-members.js';
import { Widget } from '../../widget/widget.js';
import { checkKeyword, checkNumber } from '../arguments.js';
import styles from './frame.css?inline';

const SHAPES = ['NoFrame', 'Box', 'Panel', 'StyledPanel', 'HLine', 'VLine'] as const;

export type FrameShape = (typeof SHAPES)[number];

/** Qt's `QFrame`: a widget with a border, or a line. An override of `paintEvent()` calls this one. */
export class Frame extends Widget {
  static override className = 'Frame';
  static override styles: string | readonly string[] = styles;

  #shape: FrameShape | undefined;
  #lineWidth = 1;

  constructor(parent: Widget | null = null) {
    super(parent);
    allowFields(Frame, 'frameShape', 'lineWidth');
  }

  get frameShape(): FrameShape {
    return this.#shape ?? 'NoFrame';
  }

  /** As in Qt, a line also sets the size policy, to keep its thickness. */
  setFrameShape(shape: FrameShape): void {
    this.#shape = checkKeyword(shape, 'frame shape', SHAPES);
    if (shape === 'HLine') this.setSizePolicy('Minimum', 'Fixed');
    if (shape === 'VLine') this.setSizePolicy('Fixed', 'Minimum');
    this.update();
  }

  get lineWidth(): number {
    return this.#lineWidth;
  }

  setLineWidth(px: number): void {
    this.#lineWidth = checkNumber(px, 'setLineWidth');
    this.update();
  }

  protected override paintEvent(): void {
    if (!this.#shape) return;
    this.dataset.frame = this.#shape;
    this.style.setProperty('--sk-line', `${this.#lineWidth}px solid var(--sk-border, #8a93a3)`);
  }
}
