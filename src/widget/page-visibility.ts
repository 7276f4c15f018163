/** Reaches the whole page, so that scrolling is no change and only hiding is. */
const EVERYWHERE = { rootMargin: '999999px', scrollMargin: '999999px' };
/** A style sheet can lift a veil without a sign, so the user's arrival is a cue too. */
const CUES = ['transitionend', 'animationend', 'pointerover', 'focusin'];

/** An element and all that is around it, across shadow roots. */
function lineOf(element?: Element): Element[] {
  const host = (element?.parentNode as ShadowRoot | null)?.host;
  return element ? [element, ...lineOf(element.assignedSlot ?? element.parentElement ?? host)] : [];
}

/** Faded out or folded shut, as by a slide show or an accordion, and not on its way back. */
function isVeil(element: Element): boolean {
  // A slide that is fading out is marked `hidden` from the start, and the page overrules its effect.
  if (element.getAnimations().length > 0) return element.hasAttribute('hidden');
  const { opacity, maxHeight, overflowY } = getComputedStyle(element);
  const heights = [maxHeight, (element as HTMLElement).style.height];
  const isFolded = heights.includes('0px') && overflowY !== 'visible' && !element.clientHeight;
  return opacity === '0' || isFolded;
}

/** Whether the browser draws this element, if it is scrolled into view. */
export function isRendered(element: Element): boolean {
  const view = element.ownerDocument.defaultView;
  if (!view || (view.frameElement && !isRendered(view.frameElement))) return false;
  if (view.getComputedStyle(element).display !== 'contents') {
    return element.checkVisibility({ visibilityProperty: true }) && !lineOf(element).some(isVeil);
  }
  return isRendered(lineOf(element)[1]);
}

/**
 * Notices that the page hides an element or shows it again, which no event announces.
 *
 * An element that loses its box stops intersecting the page. That covers `hidden`, `display`,
 * `content-visibility` and a closed `<details>` or `<dialog>`, on any ancestor. `visibility` leaves
 * the box, so the style sheets give it a transition of a millisecond, whose end is an event. A veil
 * comes and goes with an attribute of an ancestor, or with the end of its transition.
 */
export class PageVisibility {
  /** False until the first check, which comes with the next frame and so costs no layout. */
  isHidden = false;
  readonly #observer: IntersectionObserver;
  readonly #edits = new MutationObserver((records) => {
    this.#observe();
    if (records.some(({ target }) => target === this.element)) this.edited();
  });
  readonly #line: Element[];

  constructor(
    private readonly element: Element,
    /** Watched too, since a dialog's own element has no box. */
    private readonly inner: Element,
    private readonly changed: () => void,
    /** Called when an attribute of the element itself has changed. */
    private readonly edited: () => void,
  ) {
    const view = element.ownerDocument.defaultView ?? window;
    this.#observer = new view.IntersectionObserver(() => this.check(), EVERYWHERE);
    this.#observe();
    this.#line = lineOf(element);
    for (const node of this.#line) {
      this.#edits.observe(node, { attributes: true });
      for (const type of CUES) node.addEventListener(type, this);
    }
  }

  check(): void {
    if (this.isHidden !== isRendered(this.element)) return;
    this.isHidden = !this.isHidden;
    this.#observe();
    this.changed();
  }

  handleEvent(event: Event): void {
    if (event.type.endsWith('end') ? event.target === event.currentTarget : this.isHidden)
      this.check();
  }

  stop(): void {
    this.#observer.disconnect();
    this.#edits.disconnect();
    for (const node of this.#line) for (const type of CUES) node.removeEventListener(type, this);
  }

  /** Brings a check with the next frame, even of a change that has been undone by then. */
  #observe(): void {
    this.#observer.disconnect();
    this.#observer.observe(this.element);
    this.#observer.observe(this.inner);
  }
}
