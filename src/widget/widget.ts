import type { BaseObject } from '../core/base-object.js';
import { WidgetEvent, type EventFilter } from './events.js';
import { GEOMETRY } from './geometry.js';
import { startInput, stopInput } from './input-router.js';
import { LayoutMember } from './layout-member.js';
import { cancelGrabs } from './mouse-input.js';
import { PAINT, paintNow, requestPaint } from './paint-queue.js';
import { watchSize } from './resize-watcher.js';
import { applyStyles } from './style-sheets.js';
import { ensureTag } from './tags.js';
import { setAttribute, textOf, type UiText } from './text.js';
import styles from './widget.css?inline';

export type FocusPolicy = 'NoFocus' | 'ClickFocus' | 'StrongFocus';

const TAB_INDEX: Record<FocusPolicy, string> = { NoFocus: '', ClickFocus: '-1', StrongFocus: '0' };

/**
 * Qt's `QWidget`, as a custom element. Subclass it and use plain `new`; put a top-level widget
 * into the page like any element.
 *
 * Its methods change the widget's state at once, and the DOM follows at the next paint. That lets a
 * constructor build children and layouts, which the browser forbids an element to do directly.
 */
export class Widget extends LayoutMember {
  /** Names the tag and the CSS class: `LcdNumber` gives `sk-lcd-number`. Minifying keeps it. */
  static className = 'Widget';
  /** CSS for this class, adopted once by each document or shadow root that shows it. */
  static styles: string | readonly string[] = styles;
  /** Keep these in a subclass that observes more, so that it notices a page setting `hidden`. */
  static observedAttributes: readonly string[] = ['hidden'];

  #parentWidget: Widget | null = null;
  #isEnabled = true;
  #isVisible = false;
  #attributes: Map<string, UiText> | undefined;

  constructor(parent: Widget | null = null) {
    ensureTag(new.target);
    super();
    if (parent) this.setParent(parent);
  }

  // The tree

  get parentWidget(): Widget | null {
    return this.#parentWidget;
  }

  get childWidgets(): Widget[] {
    return this.childObjects.filter((child) => child instanceof Widget);
  }

  /** Input that a window ignores goes no further, even if the window has a parent. */
  get isWindow(): boolean {
    return !this.parentWidget;
  }

  /** The widget also leaves its old parent's layout and element, and appears in the new parent. */
  override setParent(parent: BaseObject | null): void {
    const before = this.parentWidget;
    super.setParent(parent);
    this.#parentWidget = parent instanceof Widget ? parent : null;
    if (this.parentWidget === before) return;
    const { placedBy } = this[GEOMETRY];
    // It stays in a layout that has no widget yet, and follows one that moves to another.
    if (placedBy?.parentWidget && placedBy.parentWidget !== parent) placedBy.removeWidget(this);
    this.remove();
    this.parentWidget?.[GEOMETRY].invalidate();
    this.#enabledChanged();
  }

  override destroy(): void {
    // First, so that `hideEvent()` still finds the children and the connections.
    this.remove();
    this[GEOMETRY].placedBy?.removeWidget(this);
    super.destroy();
  }

  // State

  /** Whether it is in the page, with neither itself nor a parent hidden. */
  get isVisible(): boolean {
    return this.#isVisible;
  }

  setVisible(visible: boolean): void {
    if (visible !== this.hasAttribute('hidden')) return;
    this.toggleAttribute('hidden', !visible);
    // A subclass with attributes of its own may no longer observe this one.
    this.#hiddenChanged();
  }

  show(): void {
    this.setVisible(true);
  }

  hide(): void {
    this.setVisible(false);
  }

  /** Sends a close event, and hides the widget unless it is ignored. Returns whether it closed. */
  close(): boolean {
    const isAccepted = this.sendEvent(new WidgetEvent('close'));
    if (isAccepted) this.hide();
    return isAccepted;
  }

  /** False if this widget or a parent is disabled. A disabled widget gets no input. */
  get isEnabled(): boolean {
    return this.#isEnabled && (this.parentWidget?.isEnabled ?? true);
  }

  setEnabled(enabled: boolean): void {
    if (enabled === this.#isEnabled) return;
    this.#isEnabled = enabled;
    this.#enabledChanged();
  }

  /** `StrongFocus` takes the focus by click and by Tab, and `ClickFocus` by click alone. */
  setFocusPolicy(policy: FocusPolicy): void {
    this.#paintAttribute('tabindex', () => (this.isEnabled ? TAB_INDEX[policy] : ''));
  }

  /** The name that a screen reader gives the widget. */
  setAccessibleName(name: UiText): void {
    this.#paintAttribute('aria-label', name);
  }

  setAccessibleRole(role: string): void {
    this.#paintAttribute('role', role);
  }

  setToolTip(text: UiText): void {
    this.#paintAttribute('title', text);
  }

  /** The element that takes the focus, the name and the role: in a control, the native one. */
  protected get focusElement(): HTMLElement {
    return this;
  }

  /** Like `QWidget::setFocus`, it works whatever the focus policy. */
  override focus(options?: FocusOptions): void {
    // Only an element that is already in the page can take the focus.
    paintNow();
    if (!this.isEnabled) return;
    const element = this.focusElement;
    // An element with no `tabindex` reads -1 as well, but refuses the focus.
    if (element.tabIndex < 0) element.tabIndex = -1;
    super.focus.call(element, options);
  }

  override installEventFilter(filter: EventFilter): void {
    super.installEventFilter(filter);
    watchSize(this, this.isConnected);
  }

  // Painting

  /** Asks for one `paintEvent()`, after the calling code returns and before the browser draws. */
  update(): void {
    if (this.isConnected) requestPaint(this);
  }

  /** Paints this widget and all inside it, so that text given as a function is read again. */
  retranslate(): void {
    this.update();
    for (const child of this.childWidgets) child.retranslate();
  }

  /** @internal */
  [PAINT](): void {
    for (const [name, text] of this.#attributes ?? []) {
      setAttribute(this.focusElement, name, textOf(text));
    }
    this.sendEvent(new WidgetEvent('paint'));
  }

  #paintAttribute(name: string, text: UiText): void {
    (this.#attributes ??= new Map()).set(name, text);
    this.update();
  }

  #enabledChanged(): void {
    const { isEnabled } = this;
    if (!isEnabled) cancelGrabs(this);
    if (!isEnabled || this.#attributes?.has('aria-disabled')) {
      this.#paintAttribute('aria-disabled', isEnabled ? '' : 'true');
    }
    for (const child of this.childWidgets) child.#enabledChanged();
  }

  // The life of a custom element. Override `showEvent()` and `hideEvent()` in place of these.

  connectedCallback(): void {
    // The browser may call this late, when a sibling's handler has removed the widget again.
    if (!this.isConnected) return;
    applyStyles(this);
    startInput(this);
    if (this.wantsResizeEvents) watchSize(this, true);
    this.update();
    if (this[GEOMETRY].isStale) this[GEOMETRY].invalidate();
    this.updateVisibility();
    // So that a page can measure and search a widget as soon as it has added it.
    if (!this.parentWidget) paintNow();
  }

  disconnectedCallback(): void {
    stopInput(this);
    watchSize(this, false);
    // A widget that is being moved is connected again by now, but it did leave the page. The
    // children that move with it have heard so from it.
    this.updateVisibility(this.isConnected && this.parentWidget !== null);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (name === 'hidden' && before !== after) this.#hiddenChanged();
  }

  #hiddenChanged(): void {
    this.updateGeometry();
    this.updateVisibility();
  }

  /**
   * Whether the widget itself has a reason not to show.
   * @internal
   */
  protected get isConcealed(): boolean {
    return this.hasAttribute('hidden');
  }

  /**
   * Sends show or hide events to this widget and its children, if their visibility has changed.
   * @internal
   */
  protected updateVisibility(isInPage = this.isConnected): void {
    const isVisible = isInPage && !this.isConcealed && (this.parentWidget?.isVisible ?? true);
    if (isVisible === this.#isVisible) return;
    this.#isVisible = isVisible;
    if (!isVisible) cancelGrabs(this);
    this.sendEvent(new WidgetEvent(isVisible ? 'show' : 'hide'));
    for (const child of this.childWidgets) child.updateVisibility();
  }
}
