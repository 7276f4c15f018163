import { afterPaint, isPainting } from './paint-queue.js';
import type { Size } from './size-policy.js';
import type { Widget } from './widget.js';

const UNCONSTRAINED = `;position:fixed;contain:none;width:max-content;height:max-content;
  min-width:0;min-height:0;max-width:none;max-height:none`;
const TOO_EARLY = 'sizeHint() is 0 by 0 outside the page. Call adjustSize(), or ask after show().';

function measure(widget: Widget): Size {
  const { box } = widget.widgetGeometry;
  const { style } = box;
  const before = style.cssText;
  style.cssText += UNCONSTRAINED;
  const { width, height } = getComputedStyle(box);
  style.cssText = before;
  return { width: Math.ceil(parseFloat(width)) || 0, height: Math.ceil(parseFloat(height)) || 0 };
}

/**
 * A size hint that is the size of the widget's content, or 0 by 0 while it is out of the page.
 * Layouts leave that to the browser, so it is measured only if a subclass reads it.
 */
export function contentSize(widget: Widget): Size {
  let size: Size | undefined;
  const measureOnce = (): Size => {
    if (size) return size;
    if (!widget.isConnected && !isPainting()) console.warn(TOO_EARLY);
    const first = (size = measure(widget));
    widget.widgetGeometry.isMeasured = true;
    // A layout asks before the widget has been painted.
    afterPaint(() => {
      const { width, height } = measure(widget);
      if (width !== first.width || height !== first.height) widget.updateGeometry();
    });
    return first;
  };
  return (widget.widgetGeometry.contentHint = {
    get width() {
      return measureOnce().width;
    },
    get height() {
      return measureOnce().height;
    },
  });
}
