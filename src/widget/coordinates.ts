import type { Point } from './painting/shapes.js';

/** How the transforms of an element and of its ancestors scale, turn and skew it. */
function distortionOf(element: Element | null): DOMMatrix {
  if (!element) return new DOMMatrix();
  const { rotate, scale, transform } = getComputedStyle(element);
  const own = new DOMMatrix()
    .rotate(Number(/^(.+)deg$/.exec(rotate)?.[1]) || 0)
    .multiply(new DOMMatrix(scale === 'none' ? '' : `scale(${scale.split(' ', 2).join()})`))
    .multiply(new DOMMatrix(transform));
  // The top layer is free of its ancestors' transforms.
  if (element.matches(':modal,:popover-open')) return own;
  const { host = null } = (element.parentNode ?? {}) as Partial<ShadowRoot>;
  return distortionOf(element.assignedSlot ?? element.parentElement ?? host).multiply(own);
}

/** Takes an element's own pixels, from its top left corner, to those of the viewport. */
function viewportMatrix(element: HTMLElement): DOMMatrix {
  const { a, b, c, d } = distortionOf(element).scale(element.currentCSSZoom || 1);
  const box = element.getBoundingClientRect();
  // The box surrounds the turned element, whose first corner may lie anywhere along its edges.
  const { offsetWidth: width, offsetHeight: height } = element;
  const left = box.left - Math.min(0, a * width) - Math.min(0, c * height);
  const top = box.top - Math.min(0, b * width) - Math.min(0, d * height);
  return new DOMMatrix([a, b, c, d, left, top]);
}

export function mapFromViewport(element: HTMLElement, point: Point): Point {
  const { x, y } = viewportMatrix(element).inverse().transformPoint(point);
  return { x, y };
}

export function mapToViewport(element: HTMLElement, point: Point): Point {
  const { x, y } = viewportMatrix(element).transformPoint(point);
  return { x, y };
}
