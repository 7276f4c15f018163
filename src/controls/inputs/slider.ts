import type { Widget } from '../../widget/widget.js';
import { splitArguments } from '../arguments.js';
import { orient, type Orientation } from '../orientation.js';
import styles from '../track.css?inline';
import { AbstractSlider } from './abstract-slider.js';

/** Qt's `QSlider`: a whole number in a range. As in Qt, it is vertical unless you say otherwise. */
export class Slider extends AbstractSlider {
  static override className = 'Slider';
  static override styles = styles;

  #orientation: Orientation;

  constructor(orientation?: Orientation | Widget | null, parent: Widget | null = null) {
    const [direction, owner] = splitArguments<Orientation>(orientation, parent, 'Vertical');
    super(owner);
    this.#orientation = orient(this, direction, 'Fixed');
    this.native.onpointerdown = ({ button }) => this.setSliderDown(button === 0 && this.isEnabled);
    this.native.onpointerup = this.native.onpointercancel = () => this.setSliderDown(false);
  }

  get orientation(): Orientation {
    return this.#orientation;
  }

  /** Also sets the size policy, to expand along the slider. */
  setOrientation(orientation: Orientation): void {
    this.#orientation = orient(this, orientation, 'Fixed');
  }

  protected override paintEvent(): void {
    super.paintEvent();
    this.native.ariaOrientation = this.dataset.orientation = this.#orientation.toLowerCase();
  }
}
