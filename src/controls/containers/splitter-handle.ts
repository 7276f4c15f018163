import { htmlNode, isRightToLeft } from '../../widget/dom.js';
import { BOX } from '../../widget/parts.js';

/** In pixels. Home and End go as far as the handle can. */
const KEY_STEP = 16;
const FAR = 1e6;

/**
 * Makes the bar between two widgets of a `Splitter`. `grip` is called as a move begins, and returns
 * a function that takes the distance from there, towards the end of the splitter.
 */
export function splitterHandle(grip: () => (distance: number) => void): HTMLElement {
  const handle = htmlNode('div', { role: 'separator', tabindex: 0, [BOX]: '' });
  const along = (x: number, y: number): number => {
    if (handle.ariaOrientation === 'horizontal') return y;
    return isRightToLeft(handle) ? -x : x;
  };

  handle.onpointerdown = (press) => {
    if (press.button !== 0) return;
    const move = grip();
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = ({ x, y }) => move(along(x - press.x, y - press.y));
  };
  handle.onlostpointercapture = () => (handle.onpointermove = null);

  handle.onkeydown = (event) => {
    const distances: Partial<Record<string, number>> = {
      ArrowLeft: along(-KEY_STEP, 0),
      ArrowRight: along(KEY_STEP, 0),
      ArrowUp: along(0, -KEY_STEP),
      ArrowDown: along(0, KEY_STEP),
      Home: -FAR,
      End: FAR,
    };
    const distance = distances[event.key];
    if (!distance || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    grip()(distance);
  };
  return handle;
}
