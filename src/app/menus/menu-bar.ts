import type { Action } from '../../core/actions/action.js';
import { connectPrivate } from '../../core/connect-private.js';
import { windowOf } from '../../core/window-of.js';
import { Shortcut } from '../../widget/actions/shortcut.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import { bindMnemonics } from '../../widget/mnemonic.js';
import type { UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { keepOneTabStop } from '../items.js';
import { AbstractMenu } from './abstract-menu.js';
import { addMenuTo, type Menu } from './menu.js';

/** Qt's `QMenuBar`. It is one tab stop, and F10 or Alt with a menu's mnemonic leads there too. */
export class MenuBar extends AbstractMenu {
  static override className = 'MenuBar';

  /** What had the focus before the bar took it. */
  #cameFrom: HTMLElement | null = null;
  /** The click that follows would otherwise close the menu that the user was heading for. */
  #wasOpenedByPointing = false;
  #entryKey: Shortcut | undefined;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSizePolicy('Preferred', 'Fixed');
    this.list.addEventListener('focusin', ({ relatedTarget }) => {
      const from = relatedTarget as HTMLElement | null;
      if (!from?.closest('.sk-abstract-menu')) this.#cameFrom = from;
      keepOneTabStop(this.stops);
    });
  }

  /** Given a title, it makes the menu and owns it. */
  addMenu(menu: Menu | UiText): Menu {
    return addMenuTo(this, menu);
  }

  override focus(options?: FocusOptions): void {
    super.focus(options);
    this.stops.at(0)?.focus(options);
  }

  /** @internal */
  openNeighbour(by: number): void {
    const actions = this.shownActions.filter((action) => this.canChoose(action));
    const index = actions.findIndex((action) => action === this.openAction);
    const next = actions.at((index + by) % actions.length);
    if (next) this.#open(next, 'first');
  }

  /** @internal */
  returnFocus(): void {
    if (this.list.matches(':focus-within')) this.#cameFrom?.focus({ preventScroll: true });
  }

  /** @internal */
  protected choose(action: Action, isByKey: boolean): void {
    if (!action.menu) {
      this.#closeMenu();
      this.returnFocus();
      action.trigger();
    } else if (action !== this.openAction || isByKey) {
      this.#open(action, isByKey ? 'first' : undefined);
    } else if (!this.#wasOpenedByPointing) {
      this.#closeMenu();
    }
    this.#wasOpenedByPointing = false;
  }

  /** @internal */
  protected point(action: Action): void {
    if (!this.openAction || action === this.openAction || !action.menu || !action.isEnabled) return;
    this.#open(action);
    this.#wasOpenedByPointing = true;
  }

  protected override paintEvent(): void {
    super.paintEvent();
    this.list.role = this.stops.length > 0 ? 'menubar' : null;
    keepOneTabStop(this.stops);
    const actions = this.shownActions.filter((action) => action.isEnabled);
    bindMnemonics(this, ...actions.map((one) => [one.text, () => this.choose(one, true)] as const));
  }

  protected override showEvent(): void {
    this.#entryKey = new Shortcut('F10', windowOf(this));
    connectPrivate(this.#entryKey, 'activated', this, () => this.focus());
  }

  protected override hideEvent(): void {
    this.#entryKey?.destroy();
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const { activeAction } = this;
    if (activeAction?.menu && /^Arrow(Up|Down)$/.test(event.key)) {
      if (activeAction.isEnabled)
        this.#open(activeAction, event.key === 'ArrowUp' ? 'last' : 'first');
    } else if (event.key === 'Escape' && this.#cameFrom) {
      this.returnFocus();
    } else if (!this.navigate(event, false)) {
      event.ignore();
    }
  }

  /** By key, the item takes the focus first, so that Escape returns to it. */
  #open(action: Action, startAt?: 'first' | 'last'): void {
    const item = this.itemOf(action);
    this.#closeMenu();
    if (startAt) item.focus();
    action.menu?.openFrom(item, this, startAt);
  }

  #closeMenu(): void {
    this.openAction?.menu?.hide();
  }
}
