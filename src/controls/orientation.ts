import type { Widget } from '../widget/widget.js';
import type { SizePolicy } from '../widget/size-policy.js';
import { checkKeyword } from './arguments.js';

export type Orientation = 'Horizontal' | 'Vertical';

/** Makes a widget expand along `orientation`, with the policy `across` the other way. */
export function orient(widget: Widget, orientation: Orientation, across: SizePolicy): Orientation {
  checkKeyword(orientation, 'orientation', ['Horizontal', 'Vertical']);
  if (orientation === 'Horizontal') widget.setSizePolicy('Expanding', across);
  else widget.setSizePolicy(across, 'Expanding');
  widget.update();
  return orientation;
}
