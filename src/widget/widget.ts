import type { ActionList } from '../core/actions/action-list.js';
import type { Action } from '../core/actions/action.js';
import type { BaseObject } from '../core/base-object.js';
import { checkKeyword } from '../core/check-keyword.js';
import { withObjectMembers } from '../core/object-mixin.js';
import { reportUncaught } from '../core/report-error.js';
import { windowOf } from '../core/window-of.js';
import { contentSize } from './content-size.js';
import { mapToViewport } from './coordinates.js';
import {
  handlerOf,
  WidgetEvent,
  type EventFilter,
  type WidgetKeyEvent,
  type WidgetMouseEvent,
  type WidgetResizeEvent,
  type WidgetWheelEvent,
} from './events.js';
import { focusedIn, focusFirst, moveFocusOn, stampFocus } from './focus.js';
import { fontStyles, type WidgetFont } from './font.js';
import { WidgetGeometry, type WidgetLayout } from './geometry.js';
import { StyleGroup } from './inline-styles.js';
import { cancelGrabs } from './mouse-input.js';
import { paintNow, requestArrange, requestPaint } from './paint-queue.js';
import { PaintedAttributes } from './painted-attributes.js';
import type { Point, Rect } from './painting/shapes.js';
import {
  checkRole,
  WidgetColors,
  WidgetPalette,
  type ColorRole,
} from './painting/widget-palette.js';
import { isPart } from './parts.js';
import { checkPolicy, type Axis, type Size, type SizePolicy } from './size-policy.js';
import { SizeWatcher } from './size-watcher.js';
import { applyStyles } from './style-sheets.js';
import { ensureTag } from './tags.js';
import { textOf, type UiText } from './text.js';
import { TopLevel } from './top-level.js';
import styles from './widget.css?inline';

export type FocusPolicy = 'NoFocus' | 'ClickFocus' | 'StrongFocus';

const TAB_INDEX: Record<FocusPolicy, string> = { NoFocus: '', ClickFocus: '-1', StrongFocus: '0' };
const NO_FILTERS: readonly EventFilter[] = [];

/** Outside a browser the classes still load, though they cannot be constructed. */
const Element = typeof HTMLElement === 'undefined' ? (Object as never) : HTMLElement;

/**
 * Qt's `QWidget`, as a custom element. Subclass it and use plain `new`. Call `show()` on a
 * top-level widget, or put it into the page like any element.
 *
 * Its methods change the widget's state at once, and the DOM follows at the next paint. That lets a
 * constructor build children and layouts, which the browser forbids an element to do directly.
 */
export class Widget extends /* @__PURE__ */ withObjectMembers(Element) {
  /** Names the tag and the CSS class: `LcdNumber` gives `sk-lcd-number`. Minifying keeps it. */
  static className = 'Widget';
  /** CSS for this class, adopted once by each document or shadow root that shows it. */
  static styles: string | readonly string[] = styles;
  static observedAttributes: readonly string[] = ['hidden'];
  /**
   * Called with each new widget of the class. `defineWidget()` sets it.
   * @internal
   */
  static equip?: (widget: Widget) => void;
  /**
   * Qt's `WA_ShowWithoutActivating`: `show()` leaves the focus and the page's keys alone.
   * @internal
   */
  static showsWithoutActivating = false;

  /**
   * Its wishes for its size, which layouts read, and the placing of its children.
   * @internal
   */
  readonly widgetGeometry: WidgetGeometry = new WidgetGeometry(this);
  /**
   * False in a dialog, which shows and takes input whatever the state of its parent.
   * @internal
   */
  protected followsParent = true;

  #parentWidget: Widget | null = null;
  #isVisible = false;
  #isEnabled = true;
  #isLeavingForGood = false;
  #paintState: 'never' | 'painting' | 'painted' = 'never';
  #windowTitle: UiText = '';
  #filters = NO_FILTERS;
  /** When `focus()` was called, if the widget could not take the focus then. */
  #focusAskedAt = 0;
  // Most widgets never need what follows.
  #focusProxy: Widget | undefined;
  #font: WidgetFont | undefined;
  #colors: WidgetColors | undefined;
  #fontStyles: StyleGroup | undefined;
  #attributes: PaintedAttributes | undefined;
  #actions: ActionList | undefined;
  #sizeWatcher: SizeWatcher | undefined;
  #topLevel: TopLevel | undefined;
  /** The close event whose `async` handler has not finished. */
  #undecidedClose: WidgetEvent | undefined;

  constructor(parent: Widget | null = null) {
    ensureTag(new.target);
    super();
    new.target.equip?.(this);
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
    return !this.#parentWidget;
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
    const { placedBy } = this.widgetGeometry;
    // It stays in a layout that has no widget yet, and follows one that moves to another.
    if (placedBy?.parentWidget && placedBy.parentWidget !== parent) placedBy.removeWidget(this);
    if (isPlaced) this.remove();
    this.#topLevel?.forgetPlace();
    this.#parentWidget?.widgetGeometry.invalidate();
    if (this.isEnabled !== wasEnabled) this.#enabledChanged();
  }

  override get isDestroyed(): boolean {
    return this.#isLeavingForGood || super.isDestroyed;
  }

  override destroy(): void {
    if (this.isDestroyed) return;
    this.#isLeavingForGood = true;
    moveFocusOn(this);
    // Chromium would take the focus in the middle of `remove()`, and fail if a slot then removed more.
    focusedIn(this)?.blur();
    // First, so that `hideEvent()` still finds the children and the connections.
    this.remove();
    this.widgetGeometry.placedBy?.removeWidget(this);
    super.destroy();
  }

  // Showing and hiding

  /** Whether it is in the page, and is hidden neither itself, nor by a parent, nor by the page. */
  get isVisible(): boolean {
    if (!this.#isVisible) this.#catchUp();
    return this.#isVisible;
  }

  setVisible(visible: boolean): void {
    this.hidden = !visible;
    if (visible && !this.#parentWidget) this.#ownTopLevel.show();
  }

  /**
   * A widget that has neither a parent nor a place by the next paint becomes a window. The first
   * joins the page, and later ones float above it.
   */
  show(): void {
    this.setVisible(true);
  }

  hide(): void {
    this.setVisible(false);
  }

  override get hidden(): boolean {
    return this.hasAttribute('hidden');
  }

  /** Not left to `attributeChangedCallback()`, which a subclass may keep for its own attributes. */
  override set hidden(hidden: boolean) {
    if (!hidden === !this.hidden) return;
    this.toggleAttribute('hidden');
    this.#hiddenChanged();
  }

  /**
   * Sends a close event, and hides the widget unless it is ignored. Returns whether it closed. With
   * an `async` handler that is false: the widget stays until the handler has finished, and for good
   * if the handler fails.
   */
  close(): boolean {
    // One question at a time. A handler that has already refused may call `close()` again, though.
    if (this.#undecidedClose?.isAccepted) return false;
    const event = new WidgetEvent('close');
    const isAccepted = this.sendEvent(event);
    if (!(event.outcome instanceof Promise)) return isAccepted && this.finishClosing();
    this.#undecidedClose = event;
    void event.outcome
      .finally(() => (this.#undecidedClose = undefined))
      .then(() => event.isAccepted && this.finishClosing(), reportUncaught);
    return false;
  }

  /**
   * What an accepted close event leads to. Returns whether the widget has closed.
   * @internal
   */
  protected finishClosing(): boolean {
    this.hide();
    return true;
  }

  /**
   * Whether the widget itself has a reason not to show.
   * @internal
   */
  protected get isConcealed(): boolean {
    return this.hidden;
  }

  /**
   * Sends show or hide events to this widget and its children, if their visibility has changed.
   * @internal
   */
  protected updateVisibility(isInPage = this.isConnected): void {
    const parent = this.followsParent ? this.#parentWidget : null;
    const isShown = isInPage && !this.isConcealed && (parent?.isVisible ?? true);
    if (this.isWindow) this.#ownTopLevel.watchPage(isShown);
    else this.#topLevel?.watchPage(false);
    const isVisible = isShown && !this.#topLevel?.isHiddenByPage;
    if (isVisible === this.#isVisible) return;
    this.#isVisible = isVisible;
    if (!isVisible) cancelGrabs(this);
    else if (this.#focusAskedAt) windowOf(this).#ownTopLevel.serveFocus(this, this.#focusAskedAt);
    if (isVisible) this.#focusAskedAt = 0;
    this.sendEvent(new WidgetEvent(isVisible ? 'show' : 'hide'));
    for (const child of this.childWidgets) child.updateVisibility();
  }

  #hiddenChanged(): void {
    if (this.hidden) moveFocusOn(this);
    this.updateGeometry();
    this.updateVisibility();
    if (this.hidden) this.#topLevel?.hide();
  }

  /** A window may have been shown, by the program or by the page, and not have heard of it yet. */
  #catchUp(): void {
    this.#topLevel?.catchUp();
    if (this.#parentWidget) this.#parentWidget.#catchUp();
  }

  get #ownTopLevel(): TopLevel {
    return (this.#topLevel ??= new TopLevel(this, () => {
      // The outer window first, or it would take its dialog's closing for the user's doing.
      if (this.#parentWidget) windowOf(this.#parentWidget).#topLevel?.checkPage();
      this.updateVisibility();
    }));
  }

  // State

  /** False if this widget or a parent is disabled. A disabled widget gets no input. */
  get isEnabled(): boolean {
    return this.#isEnabled && (!this.followsParent || (this.#parentWidget?.isEnabled ?? true));
  }

  setEnabled(enabled: boolean): void {
    if (enabled === this.#isEnabled) return;
    this.#isEnabled = enabled;
    if (!enabled) moveFocusOn(this);
    this.#enabledChanged();
  }

  setDisabled(disabled: boolean): void {
    this.setEnabled(!disabled);
  }

  #enabledChanged(): void {
    if (!this.isEnabled) cancelGrabs(this);
    if (!this.isEnabled || this.#attributes?.has('aria-disabled')) {
      const isNative = (): boolean => this.focusElement.matches('button,input,select,textarea');
      // A dialog says `false`, or it would count as disabled along with the element around it.
      const enabledText = (): string => (this.followsParent ? '' : 'false');
      this.#paintAttribute('aria-disabled', () => (this.isEnabled ? enabledText() : 'true'));
      this.#paintAttribute('disabled', () => (!this.isEnabled && isNative() ? 'disabled' : ''));
    }
    for (const child of this.childWidgets) child.#enabledChanged();
  }

  get windowTitle(): string {
    return textOf(this.#windowTitle);
  }

  /** A dialog and a floating window show it, and the page's own window gives it to the page. */
  setWindowTitle(title: UiText): void {
    this.#windowTitle = title;
    this.update();
  }

  get toolTip(): string {
    return textOf(this.#attributes?.get('title')?.text ?? '');
  }

  setToolTip(text: UiText): void {
    this.#paintAttribute('title', text);
  }

  /** What `setFont()` has set here and on the parents. The rest comes from the page. */
  get font(): WidgetFont {
    return { ...this.#parentWidget?.font, ...this.#font };
  }

  /** The children inherit it. */
  setFont(font: WidgetFont): void {
    if (typeof font !== 'object') throw new TypeError("Write setFont({ family: 'Arial' }).");
    this.#font = { ...font };
    this.update();
  }

  /** A copy: change it, and hand it to `setPalette()`. */
  get palette(): WidgetPalette {
    return new WidgetPalette(this.#colors?.palette, this);
  }

  /** The children inherit it. */
  setPalette(palette: WidgetPalette): void {
    this.#recolor().palette = new WidgetPalette(palette);
  }

  setAutoFillBackground(fills: boolean): void {
    this.#recolor().autoFills = fills;
  }

  setBackgroundRole(role: ColorRole): void {
    this.#recolor().backgroundRole = checkRole(role);
  }

  #recolor(): WidgetColors {
    // Any widget inside may paint with these colours.
    this.retranslate();
    return (this.#colors ??= new WidgetColors());
  }

  /** The name that a screen reader gives the widget. */
  setAccessibleName(name: UiText): void {
    this.#paintAttribute('aria-label', name);
  }

  setAccessibleRole(role: string): void {
    this.#paintAttribute('role', role);
  }

  // Focus

  get hasFocus(): boolean {
    return this.#focusProxy?.hasFocus ?? focusedIn(this.focusElement) === this.focusElement;
  }

  /** Whether the focus is on this widget or inside it. */
  get hasFocusWithin(): boolean {
    return focusedIn(this) !== null;
  }

  /** Like `QWidget::setFocus`, it works whatever the focus policy, and waits for the widget to show. */
  override focus(options?: FocusOptions): void {
    if (this.#focusProxy) {
      this.#focusProxy.focus(options);
      return;
    }
    // Only an element that is already in the page can take the focus.
    paintNow();
    if (!this.isEnabled) return;
    if (!this.isVisible && !windowOf(this).#topLevel?.isHiddenByPage) {
      this.#focusAskedAt = stampFocus();
    }
    const element = this.focusElement;
    // An element with no `tabindex` reads -1 as well, but refuses the focus.
    if (element.isConnected && element.tabIndex < 0) element.tabIndex = -1;
    super.focus.call(element, options);
  }

  /** `StrongFocus` takes the focus by click and by Tab, and `ClickFocus` by click alone. */
  setFocusPolicy(policy: FocusPolicy): void {
    checkKeyword(policy, 'focus policy', Object.keys(TAB_INDEX));
    // A native control is a tab stop unless it is told otherwise.
    const index = (): string =>
      (!this.#focusProxy && TAB_INDEX[policy]) ||
      (this.focusElement === this && policy === 'NoFocus' ? '' : '-1');
    this.#paintAttribute('tabindex', () => (this.isEnabled ? index() : ''));
  }

  /** `proxy` takes the focus whenever this widget would. */
  setFocusProxy(proxy: Widget | null): void {
    this.#focusProxy = proxy ?? undefined;
    this.update();
  }

  /** Gives the focus to the first control of this widget's window, or else to the window. */
  activateWindow(): void {
    focusFirst(windowOf(this));
  }

  /** The element that takes the focus, the name and the role: in a control, the native one. */
  protected get focusElement(): HTMLElement {
    return this;
  }

  // Size and place, in whole pixels. A `paintEvent()` that reads a size runs again on a resize.

  get width(): number {
    return this.#measure('width');
  }

  get height(): number {
    return this.#measure('height');
  }

  get size(): Size {
    return { width: this.#measure('width'), height: this.#measure('height') };
  }

  /** The whole widget, in its own coordinates. */
  get rect(): Rect {
    return { x: 0, y: 0, width: this.#measure('width'), height: this.#measure('height') };
  }

  /** `rect` without the frame. */
  get contentsRect(): Rect {
    const { width, height } = this.rect;
    const { clientLeft: x, clientTop: y } = this;
    return { x, y, width: width - 2 * x, height: height - 2 * y };
  }

  /** Its top left corner in its parent, or for a window in the viewport. */
  get pos(): Point {
    return this.widgetGeometry.position();
  }

  get x(): number {
    return this.widgetGeometry.position().x;
  }

  get y(): number {
    return this.widgetGeometry.position().y;
  }

  get geometry(): Rect {
    return { ...this.rect, ...this.widgetGeometry.position() };
  }

  /** A point of this widget in the viewport, where a menu or `event.globalPos` has its place. */
  mapToGlobal(point: Point): Point {
    return mapToViewport(this.widgetGeometry.settledBox(), point);
  }

  /**
   * Places a child that is in no layout, from its parent's top left corner. The page places its own
   * window, which so takes only the size.
   */
  setGeometry(x: number, y: number, width: number, height: number): void {
    this.widgetGeometry.setPlace({ x, y, width, height });
  }

  move(x: number, y: number): void {
    this.widgetGeometry.setPlace({ x, y });
  }

  resize(width: number, height: number): void {
    this.widgetGeometry.setPlace({ width, height });
  }

  /** Gives a widget that is in no layout the size of its hint or of its content. */
  adjustSize(): void {
    this.widgetGeometry.fitContent();
  }

  #measure(axis: Axis): number {
    if (this.#paintState === 'painting') this.#watchSize().repaints = true;
    return this.widgetGeometry.length(axis);
  }

  /** Watching a size has a cost, so only the widgets that can notice get resize events. */
  #watchSize(): SizeWatcher {
    this.#sizeWatcher ??= new SizeWatcher(this, this.#handlesResize);
    this.#sizeWatcher.start();
    return this.#sizeWatcher;
  }

  get #handlesResize(): boolean {
    return this.resizeEvent !== Widget.prototype.resizeEvent;
  }

  // Layouts: the one that it has, and what it asks of the one that it is in

  get layout(): WidgetLayout | null {
    return this.widgetGeometry.layout;
  }

  /** The widget takes over the layout and the widgets in it. It can have one layout. */
  setLayout(layout: WidgetLayout): void {
    if (!(layout as Partial<WidgetLayout> | null)?.arrange) {
      throw new TypeError('setLayout() takes a layout. Add a widget to the layout instead.');
    }
    if ((this.widgetGeometry.layout ?? layout) !== layout) {
      throw new Error('This widget already has a layout. Destroy that one first.');
    }
    this.widgetGeometry.layout = layout;
    layout.setParent(this);
  }

  /**
   * The size that the widget would like. With `null`, its content decides. A subclass can build on
   * the hint of a control, or of a widget that has a layout.
   */
  sizeHint(): Size | null {
    return this.widgetGeometry.layout && contentSize(this);
  }

  /** The least that a layout leaves it, unless it has a minimum size or the policy `Ignored`. */
  minimumSizeHint(): Size | null {
    return null;
  }

  /** Call it when a size hint has changed, so that the layouts above take notice. */
  updateGeometry(): void {
    this.widgetGeometry.invalidate();
    this.widgetGeometry.placer?.updateGeometry();
  }

  setSizePolicy(horizontal: SizePolicy, vertical: SizePolicy): void {
    checkPolicy(horizontal);
    checkPolicy(vertical);
    this.widgetGeometry.constrain('width', { policy: horizontal });
    this.widgetGeometry.constrain('height', { policy: vertical });
  }

  /** A limit overrules the size policy. A minimum of 0 or a maximum of `Infinity` is no limit. */
  setMinimumWidth(px: number): void {
    this.widgetGeometry.constrain('width', { min: px });
  }

  setMinimumHeight(px: number): void {
    this.widgetGeometry.constrain('height', { min: px });
  }

  setMaximumWidth(px: number): void {
    this.widgetGeometry.constrain('width', { max: px });
  }

  setMaximumHeight(px: number): void {
    this.widgetGeometry.constrain('height', { max: px });
  }

  /** Sets the minimum and the maximum. */
  setFixedWidth(px: number): void {
    this.widgetGeometry.constrain('width', { min: px, max: px });
  }

  setFixedHeight(px: number): void {
    this.widgetGeometry.constrain('height', { min: px, max: px });
  }

  setMinimumSize(width: number, height: number): void {
    this.setMinimumWidth(width);
    this.setMinimumHeight(height);
  }

  setMaximumSize(width: number, height: number): void {
    this.setMaximumWidth(width);
    this.setMaximumHeight(height);
  }

  setFixedSize(width: number, height: number): void {
    this.setFixedWidth(width);
    this.setFixedHeight(height);
  }

  // Actions

  get actions(): Action[] {
    return this.#actions?.actions ?? [];
  }

  /**
   * Makes the action's shortcuts work while this widget is visible and enabled, and the focus is
   * in its window. The widget does not own the action.
   */
  addAction(action: Action): void {
    (this.#actions ??= action.listIn(this)).insert(action);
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
    for (const node of [...this.childNodes]) if (!isPart(node)) node.remove();
    this.prepend(...nodes);
  }

  #paint(): void {
    const { firstChild, lastChild } = this;
    if (this.#paintState === 'never' && !this.#parentWidget && this.focusElement === this) {
      this.#attributes?.yieldTo(this);
    }
    this.#attributes?.paint(this.focusElement);
    if (this.#font) (this.#fontStyles ??= new StyleGroup(this)).set(fontStyles(this.#font));
    this.#colors?.paint(this);
    this.#topLevel?.paintFrame();
    this.#paintState = 'painting';
    this.sendEvent(new WidgetEvent('paint'));
    this.#paintState = 'painted';
    if (this.widgetGeometry.isMeasured) this.updateGeometry();
    // Setting `textContent` takes the child widgets out, and arranging puts them back.
    const isRefilled = firstChild !== this.firstChild || lastChild !== this.lastChild;
    if (isRefilled && this.childWidgets.length > 0) this.widgetGeometry.invalidate();
  }

  #paintAttribute(name: string, text: UiText): void {
    (this.#attributes ??= new PaintedAttributes()).set(name, { text });
    this.update();
  }

  // Events

  /** The filter installed last sees events first. It ends when either object is destroyed. */
  installEventFilter(filter: EventFilter): void {
    this.removeEventFilter(filter);
    this.#filters = [filter, ...this.#filters];
    if (!filter.ignoresResize) this.#watchSize();
  }

  removeEventFilter(filter: EventFilter): void {
    this.#filters = this.#filters.filter((other) => other !== filter && !other.isDestroyed);
  }

  /**
   * Hands an event to the filters and then to `event()`, like `QCoreApplication::sendEvent`.
   * Returns whether it ended up accepted. A handler's error is reported as uncaught.
   */
  sendEvent(event: WidgetEvent): boolean {
    event.accept();
    try {
      for (const filter of this.#filters) {
        if (!filter.isDestroyed && filter.eventFilter(this, event)) return event.isAccepted;
      }
      if (!super.isDestroyed && !this.event(event)) event.ignore();
    } catch (error) {
      reportUncaught(error);
    }
    return event.isAccepted;
  }

  /**
   * Calls the event's handler, and returns whether it knows the event. An override must leave the
   * events that it does not deal with to this one.
   */
  event(event: WidgetEvent): boolean {
    const { type } = event;
    // Only an action or a `Shortcut`, which are filters, take shortcut events.
    if (type === 'shortcut') return false;
    if (type === 'focusIn') windowOf(this).#ownTopLevel.focusMoved();
    if (type === 'updateRequest') this.#paint();
    else if (type === 'layoutRequest') this.widgetGeometry.arrange();
    else if (type === 'focusIn' && this.#focusProxy) this.#focusProxy.focus();
    else event.outcome = this[handlerOf(type)](event as never);
    return true;
  }

  /** Bring the DOM into line with the widget's state here. `update()` asks for this call. */
  protected paintEvent(_event?: WidgetEvent): void {}

  /** The widget has its first size, or a new one. */
  protected resizeEvent(_event: WidgetResizeEvent): void {}

  /** The widget has become visible: it is in the page, and nothing there hides it. */
  protected showEvent(_event: WidgetEvent): void {}

  /** It was hidden, also by the page, or destroyed or taken out. Stop timers and listeners here. */
  protected hideEvent(_event: WidgetEvent): void {}

  /** `close()` was called. Ignore the event to stay open. It may be `async`, to ask first. */
  protected closeEvent(_event: WidgetEvent): void | Promise<void> {}

  protected focusInEvent(_event: WidgetEvent): void {}

  protected focusOutEvent(_event: WidgetEvent): void {}

  /** The pointer has come onto the widget. Its children count as the widget. */
  protected enterEvent(_event: WidgetMouseEvent): void {}

  protected leaveEvent(_event: WidgetEvent): void {}

  /** The widget that accepts a press gets the moves and the release, wherever they happen. */
  protected mousePressEvent(event: WidgetMouseEvent): void {
    event.ignore();
  }

  /** Stands for the second press of a double click, and by default acts as one. */
  protected mouseDoubleClickEvent(event: WidgetMouseEvent): void {
    this.mousePressEvent(event);
  }

  protected mouseMoveEvent(event: WidgetMouseEvent): void {
    event.ignore();
  }

  protected mouseReleaseEvent(event: WidgetMouseEvent): void {
    event.ignore();
  }

  /** An accepted press gets no release: the finger began to scroll, or the window lost focus. */
  protected mouseCancelEvent(_event: WidgetMouseEvent): void {}

  /** Accepting it keeps the page from scrolling. */
  protected wheelEvent(event: WidgetWheelEvent): void {
    event.ignore();
  }

  /** A right click or a long press. Accepting it keeps the browser's menu away. */
  protected contextMenuEvent(event: WidgetMouseEvent): void {
    event.ignore();
  }

  protected keyPressEvent(event: WidgetKeyEvent): void {
    event.ignore();
  }

  protected keyReleaseEvent(event: WidgetKeyEvent): void {
    event.ignore();
  }

  // The life of a custom element. Override `showEvent()` and `hideEvent()` in place of these.

  connectedCallback(): void {
    // The browser may call this late, when a sibling's handler has removed the widget again.
    if (!this.isConnected) return;
    applyStyles(this);
    this.update();
    // A shadow root hides some input from the window around it, so its host listens too.
    if (!this.#parentWidget || this.shadowRoot) this.#ownTopLevel.enterPage();
    if (this.#sizeWatcher ?? this.#handlesResize) this.#watchSize();
    const mayArrangeItself = this.event !== Widget.prototype.event;
    if (this.widgetGeometry.needsArranging(mayArrangeItself)) requestArrange(this);
    this.updateVisibility();
    // So that a page can measure and search a widget as soon as it has added it.
    if (!this.#parentWidget) paintNow();
  }

  disconnectedCallback(): void {
    this.#sizeWatcher?.stop();
    this.#topLevel?.leavePage();
    // A widget that is being moved is connected again by now, but it did leave the page. The
    // children that move with it have heard so from it.
    this.updateVisibility(this.isConnected && this.#parentWidget !== null);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (name === 'hidden' && before !== after) this.#hiddenChanged();
  }
}
