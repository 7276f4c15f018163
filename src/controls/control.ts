import { Widget } from '../widget/widget.js';
import styles from './control.css?inline';

type NativeControl = HTMLButtonElement | HTMLInputElement | HTMLSelectElement;

/** A widget around one native form element, which brings its keyboard and screen-reader support. */
export abstract class Control<Native extends NativeControl = NativeControl> extends Widget {
  static override className = 'Control';
  static override styles = styles;

  constructor(
    /** The native element, for attributes that the control has no method for. */
    readonly native: Native,
    parent: Widget | null,
  ) {
    super(parent);
  }

  protected override get focusElement(): HTMLElement {
    return this.native;
  }

  protected override paintEvent(): void {
    if (!this.contains(this.native)) this.append(this.native);
    this.native.disabled = !this.isEnabled;
  }
}
