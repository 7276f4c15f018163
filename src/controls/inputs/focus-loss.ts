import type { Widget } from '../../widget/widget.js';
import type { Control } from '../control.js';

const isGoing = (widget: Widget | null): boolean =>
  widget !== null && (widget.isDestroyed || isGoing(widget.parentWidget));

/** Calls `finish` when the focus leaves a control, but not when it is lost to a `destroy()`. */
export function whenFocusLeaves(control: Control<HTMLElement>, finish: () => void): void {
  control.native.addEventListener('blur', () => {
    if (!isGoing(control)) finish();
  });
}
