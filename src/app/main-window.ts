import { checkKeyword } from '../controls/arguments.js';
import { htmlNode, placeInOrder } from '../widget/dom.js';
import type { WidgetEvent } from '../widget/events.js';
import { focusedIn, tabStopsIn } from '../widget/focus.js';
import { routePageKeys } from '../widget/input-router.js';
import { paintNow } from '../widget/paint-queue.js';
import type { UiText } from '../widget/text.js';
import { Widget } from '../widget/widget.js';
import { hasPageWindow } from '../widget/window-frame.js';
import { StatusBar } from './bars/status-bar.js';
import { ToolBar } from './bars/tool-bar.js';
import styles from './main-window.css?inline';
import { MenuBar } from './menus/menu-bar.js';

const AREAS = ['Top', 'Left', 'Right', 'Bottom'] as const;
/** In the order that Tab takes. */
const REGIONS = ['Menu', 'Top', 'Left', 'Centre', 'Right', 'Bottom', 'Status'] as const;

export type ToolBarArea = (typeof AREAS)[number];
type Region = (typeof REGIONS)[number];

/**
 * Qt's `QMainWindow`: a central widget, with a menu bar, tool bars and a status bar around it.
 * As the first window that `show()` opens, it fills the page.
 */
export class MainWindow extends Widget {
  static override className = 'MainWindow';
  static override styles = styles;

  readonly #frames = REGIONS.map((region) => htmlNode('div', { 'data-region': region }));
  readonly #regions = new Map<Widget, Region>();
  #isModified = false;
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

  get isWindowModified(): boolean {
    return this.#isModified;
  }

  /** While this is set, `[*]` in the title shows as `*`, and the browser asks before a reload. */
  setWindowModified(modified: boolean): void {
    this.#isModified = modified;
    this.update();
  }

  override get isWindow(): boolean {
    return true;
  }

  /**
   * Unlike a plain widget, it fills a free page before `show()` returns. Otherwise it waits for the
   * next paint, by when the page's window may have closed to make way for it.
   */
  override setVisible(visible: boolean): void {
    super.setVisible(visible);
    if (!this.isConnected && !hasPageWindow()) paintNow();
  }

  /** The focus goes to the first control of the central widget, or else to that widget itself. */
  override focus(options?: FocusOptions): void {
    paintNow();
    const centre = this.centralWidget;
    for (const stop of tabStopsIn(this).filter((one) => centre?.contains(one))) {
      stop.focus(options);
      if (focusedIn(this)) return;
    }
    if (centre?.isEnabled && centre.isVisible) centre.focus(options);
    else super.focus(options);
  }

  override activateWindow(): void {
    this.focus({ preventScroll: true });
  }

  /** @internal */
  showStatusTip(tip: string): void {
    (this.#widgetsIn('Status').at(0) as StatusBar | undefined)?.showStatusTip(tip);
  }

  /** Not `paintEvent()`, `showEvent()` and `hideEvent()`, which are left to subclasses. */
  override event(event: WidgetEvent): boolean {
    if (event.type === 'paint') this.#placeRegions();
    else if (event.type === 'show') this.#listenToPage();
    else if (event.type === 'hide') this.#pageListeners?.abort();
    return super.event(event);
  }

  #placeRegions(): void {
    placeInOrder(this, this.#frames);
    REGIONS.forEach((region, i) => placeInOrder(this.#frames[i], this.#widgetsIn(region)));
  }

  #listenToPage(): void {
    const { signal } = (this.#pageListeners = new AbortController());
    const { body, defaultView } = this.ownerDocument;
    const confirmLeaving = (event: Event): void => {
      if (this.#isModified) event.preventDefault();
    };
    defaultView?.addEventListener('beforeunload', confirmLeaving, { signal });
    // Put straight into the body, it is the page's program as much as if it had been shown.
    if (this.parentNode === body) routePageKeys(this, signal);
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
