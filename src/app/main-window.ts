import { checkKeyword } from '../controls/arguments.js';
import { htmlNode, placeInOrder } from '../widget/dom.js';
import { focusedIn } from '../widget/focus.js';
import { routeKey } from '../widget/key-input.js';
import { markPainted } from '../widget/page-edits.js';
import { PAINT, paintNow } from '../widget/paint-queue.js';
import { textOf, type UiText } from '../widget/text.js';
import { Widget } from '../widget/widget.js';
import { StatusBar } from './bars/status-bar.js';
import { STATUS_TIP } from './bars/status-tip.js';
import { ToolBar } from './bars/tool-bar.js';
import styles from './main-window.css?inline';
import { MenuBar } from './menus/menu-bar.js';

const AREAS = ['Top', 'Left', 'Right', 'Bottom'] as const;
/** In the order that Tab takes. */
const REGIONS = ['Menu', 'Top', 'Left', 'Centre', 'Right', 'Bottom', 'Status'] as const;
const TAB_STOPS = 'button,input,select,textarea,[tabindex]';

export type ToolBarArea = (typeof AREAS)[number];
type Region = (typeof REGIONS)[number];

/**
 * Qt's `QMainWindow`: a central widget, with a menu bar, tool bars and a status bar around it.
 * With no parent and no place in the page, `show()` makes it fill the page.
 */
export class MainWindow extends Widget {
  static override className = 'MainWindow';
  static override styles = styles;

  readonly #frames = REGIONS.map((region) => htmlNode('div', { 'data-region': region }));
  readonly #regions = new Map<Widget, Region>();
  #title: UiText = '';
  #isModified = false;
  #fillsPage = false;
  #pageListeners: AbortController | undefined;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setFocusPolicy('ClickFocus');
  }

  get centralWidget(): Widget | null {
    return this.#widgetsIn('Centre').at(0) ?? null;
  }

  /** The window takes the widget over, and destroys the one that it had. */
  setCentralWidget(widget: Widget): void {
    if (!(widget instanceof Widget)) {
      throw new TypeError('setCentralWidget() takes a Widget. Give a layout to a widget first.');
    }
    this.#replace('Centre', widget);
  }

  /** Made on first use. */
  get menuBar(): MenuBar {
    return (this.#widgetsIn('Menu').at(0) ?? this.#place('Menu', new MenuBar())) as MenuBar;
  }

  setMenuBar(menuBar: MenuBar): void {
    this.#replace('Menu', menuBar);
  }

  /** Made on first use. */
  get statusBar(): StatusBar {
    return (this.#widgetsIn('Status').at(0) ?? this.#place('Status', new StatusBar())) as StatusBar;
  }

  setStatusBar(statusBar: StatusBar): void {
    this.#replace('Status', statusBar);
  }

  /** Given a title, it makes the tool bar. Without an area, the bar goes to the top. */
  addToolBar(toolBar: ToolBar | UiText): ToolBar;
  addToolBar(area: ToolBarArea, toolBar: ToolBar): ToolBar;
  addToolBar(first: ToolBar | UiText, second?: ToolBar): ToolBar {
    const area = second ? checkKeyword(first as ToolBarArea, 'tool bar area', AREAS) : 'Top';
    const toolBar = second ?? (first instanceof ToolBar ? first : new ToolBar(first));
    toolBar.setOrientation(area === 'Left' || area === 'Right' ? 'Vertical' : 'Horizontal');
    return this.#place(area, toolBar);
  }

  get windowTitle(): string {
    return textOf(this.#title);
  }

  /** A window that fills the page gives it this title. `[*]` shows as `*` while it is modified. */
  setWindowTitle(title: UiText): void {
    this.#title = title;
    this.update();
  }

  get isWindowModified(): boolean {
    return this.#isModified;
  }

  /** While this is set, the browser asks before the user leaves or reloads the page. */
  setWindowModified(modified: boolean): void {
    this.#isModified = modified;
    this.update();
  }

  override get isWindow(): boolean {
    return true;
  }

  override setVisible(visible: boolean): void {
    super.setVisible(visible);
    if (!visible || this.parentWidget || this.isConnected || this.isDestroyed) return;
    this.#fillsPage = true;
    document.body.append(this);
    // In a frame that the user is not in, this would take the keys from the page around it.
    const isActive = window.top === window || document.hasFocus();
    if (isActive && !focusedIn(this)) this.focus({ preventScroll: true });
  }

  /** The focus goes to the first control of the central widget, or else to that widget itself. */
  override focus(options?: FocusOptions): void {
    paintNow();
    const centre = this.centralWidget;
    const stops = centre ? [centre, ...centre.querySelectorAll<HTMLElement>(TAB_STOPS)] : [];
    for (const stop of stops.filter((one) => one.tabIndex >= 0)) {
      stop.focus(options);
      if (focusedIn(this)) return;
    }
    if (centre?.isEnabled && centre.isVisible) centre.focus(options);
    else super.focus(options);
  }

  /** @internal */
  [STATUS_TIP](tip: string): void {
    (this.#widgetsIn('Status').at(0) as StatusBar | undefined)?.[STATUS_TIP](tip);
  }

  /**
   * Not `paintEvent()`, `showEvent()` and `hideEvent()`, which are left to subclasses.
   * @internal
   */
  override [PAINT](): void {
    placeInOrder(this, this.#frames);
    REGIONS.forEach((region, i) => placeInOrder(this.#frames[i], this.#widgetsIn(region)));
    const fillsPage = this.#fillsPage && this.#ownsPage;
    const title = this.windowTitle.replace('[*]', this.#isModified ? '*' : '');
    this.toggleAttribute('data-fills-page', fillsPage);
    if (fillsPage && title) this.ownerDocument.title = title;
    super[PAINT]();
    markPainted(this);
  }

  /** @internal */
  protected override updateVisibility(isInPage?: boolean): void {
    super.updateVisibility(isInPage);
    this.#pageListeners?.abort();
    if (!this.isVisible) return;
    const { signal } = (this.#pageListeners = new AbortController());
    const page = this.ownerDocument;
    const confirmLeaving = (event: Event): void => {
      if (this.#isModified) event.preventDefault();
    };
    const takeKey = (event: KeyboardEvent): void => {
      if (this.#ownsPage && event.target === page.body) routeKey(this, event);
    };
    page.defaultView?.addEventListener('beforeunload', confirmLeaving, { signal });
    page.addEventListener('keydown', takeKey, { signal });
    page.addEventListener('keyup', takeKey, { signal });
  }

  /** Such a window gets the keys that are pressed while nothing has the focus. */
  get #ownsPage(): boolean {
    return this.parentNode === this.ownerDocument.body;
  }

  #widgetsIn(region: Region): Widget[] {
    for (const widget of this.#regions.keys()) {
      if (widget.parentWidget !== this) this.#regions.delete(widget);
    }
    return [...this.#regions.keys()].filter((widget) => this.#regions.get(widget) === region);
  }

  #place<T extends Widget>(region: Region, widget: T): T {
    widget.setParent(this);
    this.#regions.set(widget, region);
    this.update();
    return widget;
  }

  #replace(region: Region, widget: Widget): void {
    const replaced = this.#widgetsIn(region).find((other) => other !== widget);
    this.#place(region, widget);
    replaced?.destroy();
  }
}
