import { splitArguments } from '../../controls/arguments.js';
import { Action, type ActionMenu } from '../../core/actions/action.js';
import { connectPrivate } from '../../core/connect-private.js';
import { Signal } from '../../core/signal.js';
import { Timer } from '../../core/timer.js';
import { windowOf } from '../../core/window-of.js';
import type { Icon } from '../../widget/actions/icon.js';
import { isRightToLeft } from '../../widget/dom.js';
import type { WidgetEvent, WidgetKeyEvent } from '../../widget/events.js';
import { paintNow } from '../../widget/paint-queue.js';
import type { Point } from '../../widget/painting/shapes.js';
import type { UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { guardAgainstClicks } from '../click-guard.js';
import { AbstractMenu } from './abstract-menu.js';
import { isHeadingFor, placeMenu } from './placement.js';

/** Where a menu opens: under a widget, or at a point of the viewport such as `event.globalPos`. */
export type MenuPosition = Widget | Point;

/** A submenu opens once the pointer has been on its title for this long. */
const SUBMENU_DELAY_MS = 200;
/** A pointer on its way to an open submenu has given up once it has rested for this long. */
const CROSSING_DELAY_MS = 600;

/** How a menu bar follows its open menu. */
interface Bar {
  /** Opens the next menu, or with -1 the one before. */
  openNeighbour(by: number): void;
  /** Gives the focus back to where it came from. */
  returnFocus(): void;
}

const isBar = (widget: object): widget is Bar => 'openNeighbour' in widget;

/** What lasts for as long as a menu is open. */
interface Visit {
  /** The menu, menu bar or button that it was opened from. */
  readonly owner: Widget | null;
  readonly returnFocusTo: HTMLElement | null;
  readonly place: () => void;
  readonly listeners: AbortController;
}

/** Qt's `QMenu`: in a menu bar, as a submenu, on a tool button, or as a context menu. */
export class Menu extends AbstractMenu implements ActionMenu {
  static override className = 'Menu';

  /** The moment to fill a menu whose items vary. `aboutToHide` always follows. */
  readonly aboutToShow = new Signal(this);
  /** It comes before the chosen action is triggered. */
  readonly aboutToHide = new Signal(this);
  /** Stands for this menu in a menu bar, a tool bar or another menu. */
  readonly menuAction = new Action(this);
  readonly #submenuTimer = new Timer(this);
  #visit: Visit | undefined;
  /** The action that the pointer is on, and where it last was on the open submenu's title. */
  #pointed: Action | null = null;
  #departure: Point | undefined;
  #isShown = false;
  #chosen: Action | null = null;

  constructor(title: UiText | Widget | null = '', parent: Widget | null = null) {
    const [text, owner] = splitArguments<UiText>(title, parent, '');
    super(owner);
    this.setTitle(text);
    this.menuAction.setMenu(this);
    this.setAccessibleRole('menu');
    this.setAccessibleName(() => this.menuAction.iconText);
    this.widgetGeometry.box = this.list;
    this.list.popover = 'manual';
    this.list.tabIndex = -1;
    this.list.onpointerleave = () => this.#submenuTimer.stop();
    this.list.addEventListener('focusout', ({ relatedTarget }) => {
      // The program has moved the focus, or has opened a dialog.
      const next = relatedTarget as Element | null;
      if (next && !next.closest('.sk-abstract-menu')) this.#root.#close();
    });
    this.#submenuTimer.setSingleShot(true);
    connectPrivate(this.#submenuTimer, 'timeout', this, () => this.#settlePointer());
  }

  /** Qt's `title`, a name that `HTMLElement` owns. */
  get menuTitle(): string {
    return this.menuAction.text;
  }

  setTitle(title: UiText): void {
    this.menuAction.setText(title);
  }

  setIcon(icon: Icon | null): void {
    this.menuAction.setIcon(icon);
  }

  /** Given a title, it makes the submenu and owns it. */
  addMenu(menu: Menu | UiText): Menu {
    return addMenuTo(this, menu);
  }

  override setEnabled(enabled: boolean): void {
    super.setEnabled(enabled);
    this.menuAction.setEnabled(enabled);
  }

  override get isWindow(): boolean {
    return true;
  }

  get isOpen(): boolean {
    return this.#visit !== undefined;
  }

  /** Opens the menu and returns. Without a position, it opens under its parent. */
  popup(position: MenuPosition = this.parentWidget ?? { x: 0, y: 0 }): void {
    if (position instanceof Widget) this.openFrom(position, position);
    else this.#open(null, null, () => new DOMRect(position.x, position.y));
  }

  /** Opens the menu, and gives the action that the user chose, or `null`. */
  async exec(position?: MenuPosition): Promise<Action | null> {
    this.#chosen = null;
    this.popup(position);
    const closing = this.#visit?.listeners.signal;
    if (closing) await new Promise((resolve) => closing.addEventListener('abort', resolve));
    return this.#chosen;
  }

  override setVisible(visible: boolean): void {
    if (visible) this.popup();
    else this.#close();
  }

  override destroy(): void {
    this.#close();
    super.destroy();
  }

  /** @internal */
  openFrom(opener: HTMLElement, owner: Widget, startAt?: 'first' | 'last'): void {
    this.#open(opener, owner, () => opener.getBoundingClientRect());
    if (startAt) this.stops.at(startAt === 'first' ? 0 : -1)?.focus();
  }

  /** An open menu has the keyboard to itself, so an action's Esc or Del cannot get in its way. */
  override sendEvent(event: WidgetEvent): boolean {
    return event.type !== 'shortcut' && super.sendEvent(event);
  }

  /** @internal */
  protected override get isConcealed(): boolean {
    return !this.#visit;
  }

  /** @internal */
  protected override updateVisibility(isInPage?: boolean): void {
    super.updateVisibility(isInPage);
    if (!this.isVisible && this.#isShown) this.#close();
  }

  /** @internal */
  protected choose(action: Action, isByKey: boolean): void {
    if (action.menu) {
      this.#showSubmenu(action, isByKey);
      return;
    }
    this.#closeAll(action);
    if (!isByKey) guardAgainstClicks(this.ownerDocument.defaultView);
    action.trigger();
  }

  /** @internal */
  protected point(action: Action, at: Point): void {
    const submenu = this.openAction?.menu;
    const isCrossing =
      submenu instanceof Menu &&
      submenu !== action.menu &&
      this.#departure &&
      isHeadingFor(submenu.list.getBoundingClientRect(), this.#departure, at);
    this.#pointed = action;
    if (isCrossing) {
      this.#submenuTimer.start(CROSSING_DELAY_MS);
      return;
    }
    this.#departure = !submenu || submenu === action.menu ? at : undefined;
    if (action === this.activeAction && submenu === action.menu) this.#submenuTimer.stop();
    if (action === this.activeAction) return;
    this.itemOf(action).focus({ preventScroll: true });
    this.#submenuTimer.start(SUBMENU_DELAY_MS);
  }

  #settlePointer(): void {
    const action = this.#pointed;
    if (action && this.actions.includes(action)) this.itemOf(action).focus({ preventScroll: true });
    this.#showSubmenu(this.activeAction);
  }

  protected override paintEvent(): void {
    super.paintEvent();
    if (this.#isShown) this.#visit?.place();
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const { key } = event;
    const [back, on] = isRightToLeft(this.list) ? ['Right', 'Left'] : ['Left', 'Right'];
    const { activeAction } = this;
    const isSubmenu = this.#visit?.owner instanceof Menu;
    this.#submenuTimer.stop();
    if (key === 'Escape' || (key === `Arrow${back}` && isSubmenu)) this.#close();
    else if (key === 'Tab') this.#root.#close();
    else if (key === `Arrow${on}` && activeAction?.menu) this.#showSubmenu(activeAction, true);
    else if (key === `Arrow${on}`) this.#bar?.openNeighbour(1);
    else if (key === `Arrow${back}`) this.#bar?.openNeighbour(-1);
    else if (this.navigate(event, true)) this.#closeSubmenuUnless(this.activeAction);
    else if (event.native.ctrlKey || event.native.metaKey || /^F\d/.test(key)) event.ignore();
  }

  /** The browser's own menu would open on top. */
  protected override contextMenuEvent(): void {}

  get #root(): Menu {
    const owner = this.#visit?.owner;
    return owner instanceof Menu ? owner.#root : this;
  }

  /** The menu bar that led here, if one did. */
  get #bar(): Bar | undefined {
    const owner = this.#root.#visit?.owner;
    return owner && isBar(owner) ? owner : undefined;
  }

  #open(opener: HTMLElement | null, owner: Widget | null, anchor: () => DOMRect): void {
    if (this.#visit || this.isDestroyed) return;
    if (!this.parentWidget) {
      const holder = owner ?? document.querySelector('dialog:modal') ?? document.body;
      (holder.shadowRoot ?? holder).append(this);
    }
    this.aboutToShow.emit();
    paintNow();
    const focused = (this.getRootNode() as Document).activeElement as HTMLElement | null;
    const isFocusAtHome = !owner || (focused && windowOf(owner).hasFocusWithin);
    const visit = (this.#visit = {
      owner,
      returnFocusTo: isFocusAtHome && !(owner instanceof Menu) ? focused : opener,
      place: () => placeMenu(this.list, anchor(), owner instanceof Menu),
      listeners: new AbortController(),
    });
    this.updateVisibility();
    this.update();
    owner?.update();
    paintNow();
    if (!this.isVisible || this.stops.length === 0) {
      this.#close();
      return;
    }
    this.#isShown = true;
    this.list.showPopover();
    visit.place();
    this.list.focus({ preventScroll: true });
    this.#watchPage(visit);
    // The mouse events that follow a tap would take the focus away again.
    if (!opener) guardAgainstClicks(this.ownerDocument.defaultView);
  }

  #watchPage({ owner, place, listeners: { signal } }: Visit): void {
    const view = this.ownerDocument.defaultView;
    const options = { capture: true, signal };
    for (const type of ['scroll', 'resize']) view?.addEventListener(type, place, options);
    if (owner instanceof Menu) return;
    const isOutside = (event: Event): boolean =>
      !event.composedPath().some((node) => node instanceof Menu || (node === owner && isBar(node)));
    const dismiss = (event: Event): void => {
      if (!isOutside(event)) return;
      this.#closeAll(null);
      // The press only closes the menu. Let through, it could open a mine.
      event.preventDefault();
      event.stopImmediatePropagation();
      guardAgainstClicks(view);
    };
    view?.addEventListener('pointerdown', dismiss, options);
    view?.addEventListener('blur', () => this.#close(), { signal });
  }

  #showSubmenu(action: Action | null, isByKey = false): void {
    this.#submenuTimer.stop();
    this.#closeSubmenuUnless(action);
    if (!action?.isEnabled) return;
    action.menu?.openFrom(this.itemOf(action), this, isByKey ? 'first' : undefined);
  }

  #closeSubmenuUnless(action: Action | null): void {
    const { openAction } = this;
    // After a key, the focus may be in the submenu that the key has just opened.
    if (action && openAction !== action) openAction?.menu?.hide();
  }

  /** Closes the menus that led here too, and takes the focus out of a menu bar. */
  #closeAll(chosen: Action | null): void {
    const root = this.#root;
    const bar = this.#bar;
    root.#chosen = chosen;
    root.#close();
    bar?.returnFocus();
  }

  #close(): void {
    const visit = this.#visit;
    if (!visit) return;
    this.openAction?.menu?.hide();
    this.#visit = undefined;
    this.#submenuTimer.stop();
    if (this.list.matches(':focus-within')) visit.returnFocusTo?.focus({ preventScroll: true });
    if (this.list.matches(':popover-open')) this.list.hidePopover();
    this.#isShown = false;
    this.updateVisibility();
    if (!this.parentWidget) this.remove();
    visit.owner?.update();
    visit.listeners.abort();
    this.aboutToHide.emit();
  }
}

/** `addMenu()` for a menu and for a menu bar. */
export function addMenuTo(holder: AbstractMenu, menuOrTitle: Menu | UiText): Menu {
  const menu = menuOrTitle instanceof Menu ? menuOrTitle : new Menu(menuOrTitle, holder);
  holder.addAction(menu.menuAction);
  return menu;
}
