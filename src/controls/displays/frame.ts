import { Widget } from '../../widget/widget.js';
import { checkKeyword, checkNumber } from '../arguments.js';
import styles from './frame.css?inline';

const SHAPES = ['NoFrame', 'Box', 'Panel', 'StyledPanel', 'WinPanel', 'HLine', 'VLine'] as const;

const SHADOWS = ['Plain', 'Raised', 'Sunken'] as const;

export type FrameShape = (typeof SHAPES)[number];
export type FrameShadow = (typeof SHADOWS)[number];

/** Qt's `QFrame`: a widget with a border, or a line. An override of `paintEvent()` calls this one. */
export class Frame extends Widget {
  static override className = 'Frame';
  static override styles: string | readonly string[] = styles;

  #shape: FrameShape | undefined;
  #shadow: FrameShadow = 'Plain';
  #lineWidth = 1;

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

  get frameShadow(): FrameShadow {
    return this.#shadow;
  }

  setFrameShadow(shadow: FrameShadow): void {
    this.#shadow = checkKeyword(shadow, 'frame shadow', SHADOWS);
    this.update();
  }

  get frameStyle(): [FrameShape, FrameShadow] {
    return [this.frameShape, this.#shadow];
  }

  /** Qt's `Panel | Sunken` is `['Panel', 'Sunken']`. What is left out is `NoFrame` or `Plain`. */
  setFrameStyle(style: FrameShape | FrameShadow | readonly (FrameShape | FrameShadow)[]): void {
    const flags = [style].flat();
    for (const flag of flags) checkKeyword(flag, 'frame style', [...SHAPES, ...SHADOWS]);
    this.setFrameShape(SHAPES.find((shape) => flags.includes(shape)) ?? 'NoFrame');
    this.setFrameShadow(SHADOWS.find((shadow) => flags.includes(shadow)) ?? 'Plain');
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
    this.dataset.shadow = this.#shadow;
    this.style.setProperty('--sk-line', `${this.#lineWidth}px solid var(--sk-border, #8a93a3)`);
  }
}
