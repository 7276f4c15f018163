import type { Action } from '../../core/actions/action.js';
import { Signal } from '../../core/signal.js';
import { htmlNode, placeInOrder } from '../../widget/dom.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import { matchesMnemonic } from '../../widget/mnemonic.js';
import type { Point } from '../../widget/painting/shapes.js';
import { ActionWidget } from '../action-widget.js';
import { sendStatusTip } from '../bars/status-tip.js';
import { itemAfterKey } from '../items.js';
import { paintMenuItem } from './menu-item.js';
import styles from './menu.css?inline';

/** What a menu and a menu bar share: an item for each action, and the ways to reach one. */
export abstract class AbstractMenu extends ActionWidget {
  static override className = 'AbstractMenu';
  static override styles = styles;

  /** One of its actions was triggered, or one in a submenu, by an item or otherwise. */
  readonly triggered = new Signal<Action>(this);
  /** The pointer or the keys have come to an item. */
  readonly hovered = new Signal<Action>(this);
  /** @internal */
  protected readonly list = htmlNode('div');
  readonly #items = new Map<Action, HTMLElement>();

  /**
   * The user has clicked the item, or has pressed Enter, Space or its mnemonic.
   * @internal
   */
  protected abstract choose(action: Action, isByKey: boolean): void;

  /**
   * The mouse has moved on the item.
   * @internal
   */
  protected abstract point(action: Action, at: Point): void;

  protected announce(action: Action): void {
    this.triggered.emit(action);
  }

  protected override get focusElement(): HTMLElement {
    return this.list;
  }

  /**
   * The elements that can take the focus, which those of disabled actions can too.
   * @internal
   */
  protected get stops(): HTMLElement[] {
    return this.#choices.map((action) => this.itemOf(action));
  }

  /** The action whose item has the focus. */
  get activeAction(): Action | null {
    return this.#choices.find((action) => this.itemOf(action).matches(':focus')) ?? null;
  }

  /**
   * The action whose menu is open.
   * @internal
   */
  protected get openAction(): Action | undefined {
    return this.actions.find((action) => action.menu?.isOpen);
  }

  /** @internal */
  protected itemOf(action: Action): HTMLElement {
    let item = this.#items.get(action);
    if (!item) this.#items.set(action, (item = this.#makeItem(action)));
    return item;
  }

  /** @internal */
  protected canChoose(action: Action): boolean {
    return this.isEnabled && action.isEnabled && !action.isSeparator;
  }

  /**
   * Acts on the keys that menus and menu bars treat alike. Returns whether this was one.
   * @internal
   */
  protected navigate(event: WidgetKeyEvent, isColumn: boolean): boolean {
    const { activeAction } = this;
    const next = itemAfterKey(event, this.stops, isColumn);
    if (next) {
      next.focus();
    } else if (/^(Enter| )$/.test(event.key)) {
      if (activeAction && !event.native.repeat) this.#chooseIfEnabled(activeAction, true);
    } else {
      return this.#findByLetter(event);
    }
    return true;
  }

  protected override paintEvent(): void {
    const shown = this.shownActions;
    if (!this.list.parentNode) this.prepend(this.list);
    for (const [action, item] of this.#items) {
      if (shown.includes(action)) continue;
      if (item.matches(':focus')) this.list.focus();
      this.#items.delete(action);
      item.remove();
    }
    for (const action of shown) paintMenuItem(this.itemOf(action), action, this.canChoose(action));
    placeInOrder(
      this.list,
      shown.map((action) => this.itemOf(action)),
    );
  }

  get #choices(): Action[] {
    return this.shownActions.filter((action) => !action.isSeparator);
  }

  #chooseIfEnabled(action: Action, isByKey: boolean): void {
    if (this.canChoose(action)) this.choose(action, isByKey);
  }

  /** A mnemonic of one item chooses it. Otherwise a letter leads to the next item that has it. */
  #findByLetter(event: WidgetKeyEvent): boolean {
    const { key, native } = event;
    if (key.length > 1 || native.ctrlKey || native.metaKey) return false;
    const all = this.#choices;
    const start = all.findIndex((action) => action === this.activeAction) + 1;
    const inTurn = [...all.slice(start), ...all.slice(0, start)];
    const marked = inTurn.filter(({ text }) => matchesMnemonic(text, event));
    const found = marked.at(0) ?? inTurn.find((one) => matchesMnemonic(`&${one.iconText}`, event));
    if (found) this.itemOf(found).focus();
    if (marked.length === 1 && !native.repeat) this.#chooseIfEnabled(marked[0], true);
    return found !== undefined;
  }

  #makeItem(action: Action): HTMLElement {
    const item = htmlNode('div');
    // The focus goes where the menu sends it, and not where the browser would.
    item.onmousedown = (event) => event.preventDefault();
    item.onclick = ({ detail }) => this.#chooseIfEnabled(action, detail === 0);
    item.onpointermove = ({ pointerType, x, y }) => {
      if (pointerType === 'mouse' && !action.isSeparator) this.point(action, { x, y });
    };
    item.onfocus = () => {
      sendStatusTip(this, action.statusTip);
      this.hovered.emit(action);
    };
    item.onblur = () => sendStatusTip(this, '');
    return item;
  }
}
