import { checkKeyword, splitArguments } from '../../controls/arguments.js';
import type { Action } from '../../core/actions/action.js';
import { connectPrivate } from '../../core/connect-private.js';
import { Signal } from '../../core/signal.js';
import { placeInOrder } from '../../widget/dom.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import { isPainting } from '../../widget/paint-queue.js';
import type { UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { ActionWidget } from '../action-widget.js';
import { itemAfterKey, keepOneTabStop } from '../items.js';
import styles from './tool-bar.css?inline';
import { ToolButton, type ToolButtonStyle } from './tool-button.js';

const ORIENTATIONS = ['Horizontal', 'Vertical'] as const;

/**
 * Qt's `QToolBar`: a tool button for each action. The buttons are one tab stop, with the arrow keys
 * between them. What does not fit goes on to another line.
 */
export class ToolBar extends ActionWidget {
  static override className = 'ToolBar';
  static override styles = styles;

  readonly actionTriggered = new Signal<Action>(this);
  readonly #widgets = new Map<Action, Widget>();
  #style: ToolButtonStyle = 'IconOnly';
  #orientation: (typeof ORIENTATIONS)[number] = 'Horizontal';

  constructor(title: UiText | Widget | null = '', parent: Widget | null = null) {
    const [text, owner] = splitArguments<UiText>(title, parent, '');
    super(owner);
    // It is not shown, but names the bar for a screen reader.
    this.setWindowTitle(text);
    this.setSizePolicy('Preferred', 'Fixed');
    this.setAccessibleRole('toolbar');
    this.setAccessibleName(() => this.windowTitle);
    this.addEventListener('focusin', () => this.update());
  }

  get orientation(): 'Horizontal' | 'Vertical' {
    return this.#orientation;
  }

  setOrientation(orientation: 'Horizontal' | 'Vertical'): void {
    this.#orientation = checkKeyword(orientation, 'orientation', ORIENTATIONS);
    this.update();
  }

  setToolButtonStyle(style: ToolButtonStyle): void {
    this.#style = style;
    for (const button of this.#buttons) if (button.defaultAction) button.setToolButtonStyle(style);
  }

  /** The bar takes the widget over. As in Qt, show and hide it through the returned action. */
  addWidget(widget: Widget): Action {
    const action = this.addAction('');
    this.#adopt(action, widget);
    connectPrivate(widget, 'destroyed', action, 'destroy');
    return action;
  }

  /** Adds empty space that pushes what follows to the far end. */
  addStretch(): Action {
    const space = new Widget();
    space.classList.add('sk-stretch');
    return this.addWidget(space);
  }

  /** The tool button of an action, or the widget that `addWidget()` gave it for. */
  widgetForAction(action: Action): Widget | null {
    if (!this.actions.includes(action)) return null;
    return this.#widgets.get(action) ?? this.#adopt(action, this.#makeWidget(action));
  }

  protected announce(action: Action): void {
    this.actionTriggered.emit(action);
  }

  protected override paintEvent(): void {
    const { actions, shownActions } = this;
    for (const [action, widget] of this.#widgets) {
      if (actions.includes(action)) continue;
      widget.hide();
      // A widget from `addWidget()` lives as long as its action, which may be added again.
      const isOwnButton = widget instanceof ToolButton && widget.defaultAction === action;
      if (!isOwnButton && !action.isDestroyed) continue;
      this.#widgets.delete(action);
      widget.destroy();
    }
    // An action gets no button until it first shows.
    const placed = actions.filter((one) => shownActions.includes(one) || this.#widgets.has(one));
    const widgets = placed.flatMap((action) => this.widgetForAction(action) ?? []);
    placeInOrder(this, widgets);
    widgets.forEach((widget, i) => widget.setVisible(shownActions.includes(placed[i])));
    keepOneTabStop(this.#stops);
    this.ariaOrientation = this.#orientation.toLowerCase();
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const stops = this.#stops;
    // A field in the bar keeps its own arrow keys.
    const isOnButton = stops.some((stop) => stop.matches(':focus'));
    const next = isOnButton && itemAfterKey(event, stops, this.#orientation === 'Vertical');
    if (next) next.focus();
    else event.ignore();
  }

  get #buttons(): ToolButton[] {
    const widgets = this.actions.map((action) => this.#widgets.get(action));
    return widgets.filter((widget) => widget instanceof ToolButton);
  }

  get #stops(): HTMLElement[] {
    return this.#buttons.filter((one) => one.isEnabled && !one.hidden).map((one) => one.native);
  }

  #makeWidget(action: Action): Widget {
    if (action.isSeparator) {
      const line = new Widget();
      line.setAccessibleRole('separator');
      return line;
    }
    const button = new ToolButton();
    button.objectName = action.objectName && `${action.objectName}Button`;
    button.setAutoRaise(true);
    button.setToolButtonStyle(this.#style);
    button.setDefaultAction(action);
    return button;
  }

  #adopt(action: Action, widget: Widget): Widget {
    this.#widgets.set(action, widget);
    widget.setParent(this);
    if (!isPainting()) this.update();
    return widget;
  }
}
