import type { Action } from '../core/actions/action.js';
import type { BaseObject } from '../core/base-object.js';
import { checkKeyword } from '../core/check-keyword.js';
import { WIRING } from '../core/wiring.js';
import { addGetters, type Named } from './added-members.js';
import { closeWidget } from './closing.js';
import { WidgetEvent, type EventFilter } from './events.js';
import { focusedIn, focusWhenShown, moveFocusOn } from './focus.js';
import { paintFont, type WidgetFont } from './font.js';
import { GEOMETRY } from './geometry.js';
import { cancelGrabs } from './mouse-input.js';
import { isPartOf, markPainted, TOP } from './page-edits.js';
import { HIDDEN_BY_PAGE, PageMember } from './page-member.js';
import { PAINT, paintNow, requestPaint } from './paint-queue.js';
import { PaintedAttributes } from './painted-attributes.js';
import { windowOf } from '../core/window-of.js';
import { watchSize } from './resize-watcher.js';
import { ensureTag } from './tags.js';
import type { Axis } from './size-policy.js';
import type { UiText } from './text.js';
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
export class Widget extends PageMember {
  /** Names the tag and the CSS class: `LcdNumber` gives `sk-lcd-number`. Minifying keeps it. */
  static className = 'Widget';
  /** CSS for this class, adopted once by each document or shadow root that shows it. */
  static styles: string | readonly string[] = styles;

  #parentWidget: Widget | null = null;
  #isEnabled = true;
  #windowTitle = '';
  #paintState: 'never' | 'painting' | 'painted' = 'never';
  #attributes: PaintedAttributes | undefined;
  #font: WidgetFont | undefined;

  /** In whole pixels. A `paintEvent()` that reads one runs again when the size changes. */
  readonly [size: Named<'width' | 'height'>]: number;
  /** Whether the focus is on this widget, and whether it is on it or inside it. */
  readonly [focus: Named<'hasFocus' | 'hasFocusWithin'>]: boolean;
  /** `move(x, y)` and `resize(width, height)` each do half of `setGeometry()`. */
  readonly [placing: Named<'move' | 'resize'>]: (a: number, b: number) => void;
  /** A plain widget has no title bar. `Dialog` and `MainWindow` show their titles. */
  readonly [title: Named<'windowTitle'>]: string;
  readonly [titling: Named<'setWindowTitle' | 'setObjectName'>]: (text: string) => void;
  readonly [disabling: Named<'setDisabled'>]: (disabled: boolean) => void;

  static {
    addGetters(this.prototype, {
      width: (widget) => widget.#length('width'),
      height: (widget) => widget.#length('height'),
      windowTitle: (widget) => widget.#windowTitle,
      setWindowTitle: (widget) => (title: string) => (widget.#windowTitle = title),
      setObjectName: (widget) => (name: string) => (widget.objectName = name),
      setDisabled: (widget) => (disabled: boolean) => widget.setEnabled(!disabled),
      hasFocus: (widget) => focusedIn(widget.focusElement) === widget.focusElement,
      hasFocusWithin: (widget) => focusedIn(widget) !== null,
      move: (widget) => (x: number, y: number) => widget[GEOMETRY].setPlace({ x, y }),
      resize: (widget) => (width: number, height: number) =>
        widget[GEOMETRY].setPlace({ width, height }),
    });
  }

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
    return this[WIRING].children
      ? this.childObjects.filter((child) => child instanceof Widget)
      : [];
  }

  /** Input that a window ignores goes no further, even if the window has a parent. */
  get isWindow(): boolean {
    return !this.parentWidget;
  }

  /** The widget also leaves its old parent's layout and element, and appears in the new parent. */
  override setParent(parent: BaseObject | null): void {
    const before = this.#parentWidget;
    const wasEnabled = this.isEnabled;
    const isPlaced = this.parentNode !== null;
    if (isPlaced && parent !== before) moveFocusOn(this);
    super.setParent(parent);
    this.#parentWidget = parent instanceof Widget ? parent : null;
    if (this.#parentWidget === before) return;
    const { placedBy } = this[GEOMETRY];
    // It stays in a layout that has no widget yet, and follows one that moves to another.
    if (placedBy?.parentWidget && placedBy.parentWidget !== parent) placedBy.removeWidget(this);
    if (isPlaced) this.remove();
    if (this.#paintState !== 'never') this.removeAttribute(TOP);
    this.#parentWidget?.[GEOMETRY].invalidate();
    if (this.isEnabled !== wasEnabled) this.#enabledChanged();
  }

  override destroy(): void {
    moveFocusOn(this);
    // First, so that `hideEvent()` still finds the children and the connections.
    this.remove();
    this[GEOMETRY].placedBy?.removeWidget(this);
    super.destroy();
  }

  // State

  /**
   * Sends a close event, and hides the widget unless it is ignored. Returns whether it closed. With
   * an `async` handler that is false: the widget stays until the handler has finished.
   */
  close(): boolean {
    return closeWidget(this);
  }

  /** False if this widget or a parent is disabled. A disabled widget gets no input. */
  get isEnabled(): boolean {
    return this.#isEnabled && (this.#parentWidget?.isEnabled ?? true);
  }

  setEnabled(enabled: boolean): void {
    if (enabled === this.#isEnabled) return;
    this.#isEnabled = enabled;
    if (!enabled) moveFocusOn(this);
    this.#enabledChanged();
  }

  /** `StrongFocus` takes the focus by click and by Tab, and `ClickFocus` by click alone. */
  setFocusPolicy(policy: FocusPolicy): void {
    checkKeyword(policy, 'focus policy', Object.keys(TAB_INDEX));
    // A native control is a tab stop unless it is told otherwise.
    const index = (): string => TAB_INDEX[policy] || (this.focusElement === this ? '' : '-1');
    this.#paintAttribute('tabindex', () => (this.isEnabled ? index() : ''));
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

  /** The children inherit it. */
  setFont(font: WidgetFont): void {
    if (typeof font !== 'object') throw new TypeError("Write setFont({ family: 'Arial' }).");
    this.#font = font;
    this.update();
  }

  #length(axis: Axis): number {
    if (this.#paintState === 'painting') {
      this[GEOMETRY].isReadInPaint = true;
      watchSize(this, true);
    }
    return this[GEOMETRY].length(axis);
  }

  /** The element that takes the focus, the name and the role: in a control, the native one. */
  protected get focusElement(): HTMLElement {
    return this;
  }

  /** Like `QWidget::setFocus`, it works whatever the focus policy, and waits for the widget to show. */
  override focus(options?: FocusOptions): void {
    // Only an element that is already in the page can take the focus.
    paintNow();
    if (!this.isEnabled) return;
    if (!this.isVisible && !windowOf(this)[HIDDEN_BY_PAGE]) focusWhenShown(this);
    const element = this.focusElement;
    // An element with no `tabindex` reads -1 as well, but refuses the focus.
    if (element.isConnected && element.tabIndex < 0) element.tabIndex = -1;
    super.focus.call(element, options);
  }

  override installEventFilter(filter: EventFilter): void {
    super.installEventFilter(filter);
    if (this.isConnected && this.wantsResizeEvents) watchSize(this, true);
  }

  // Actions

  /**
   * Makes the action's shortcuts work while this widget is visible and enabled, and the focus is
   * in its window. The widget does not own the action.
   */
  addAction(action: Action): void {
    action.listIn(this).insert(action);
  }

  addActions(actions: Iterable<Action>): void {
    for (const action of actions) this.addAction(action);
  }

  removeAction(action: Action): void {
    action.listIn(this).remove(action);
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

  /** Replaces what the widget has painted. Its child widgets and open dialogs stay. */
  override replaceChildren(...nodes: (Node | string)[]): void {
    if (this.childObjects.length === 0) {
      super.replaceChildren(...nodes);
      return;
    }
    for (const node of [...this.childNodes]) if (!isPartOf(this, node)) node.remove();
    this.prepend(...nodes);
  }

  /** @internal */
  [PAINT](): void {
    const hasParts = !this.#parentWidget || this[WIRING].children;
    const before = hasParts && [this.firstChild, this.lastChild];
    if (this.#paintState === 'never' && !this.#parentWidget && this.focusElement === this) {
      this.#attributes?.yieldTo(this);
    }
    this.#attributes?.paint(this.focusElement);
    if (this.#font) paintFont(this, this.#font);
    this.#paintState = 'painting';
    this.sendEvent(new WidgetEvent('paint'));
    this.#paintState = 'painted';
    if (this[GEOMETRY].isMeasured) this.updateGeometry();
    if (!before || (before[0] === this.firstChild && before[1] === this.lastChild)) return;
    markPainted(this);
    // Setting `textContent` takes the child widgets out.
    if (this.childWidgets.length > 0) this[GEOMETRY].invalidate();
  }

  #paintAttribute(name: string, text: UiText): void {
    (this.#attributes ??= new PaintedAttributes()).set(name, { text });
    this.update();
  }

  #enabledChanged(): void {
    const { isEnabled } = this;
    if (!isEnabled) cancelGrabs(this);
    if (!isEnabled || this.#attributes?.has('aria-disabled')) {
      this.#paintAttribute('aria-disabled', isEnabled ? '' : 'true');
      // Read at the paint, since a constructor may not have made the element yet.
      const isOff = (): boolean =>
        !isEnabled && this.focusElement.matches('button,input,select,textarea');
      this.#paintAttribute('disabled', () => (isOff() ? 'disabled' : ''));
    }
    for (const child of this.childWidgets) child.#enabledChanged();
  }
}
