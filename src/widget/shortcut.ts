import { BaseObject } from '../core/base-object.js';
import { Signal } from '../core/signal.js';
import { WidgetKeyEvent, type WidgetEvent } from './events.js';
import type { Widget } from './widget.js';

const KEY_SEQUENCE = /^((?:(?:ctrl|alt|shift)\+)*)(.|\w+)$/;

/**
 * Qt's `QShortcut`, such as `F2`, `P` or `Ctrl+Z`. It works while the focus is on its parent widget
 * or inside it, so it never takes a key from the rest of the page. `Ctrl` is also Command on a Mac.
 */
export class Shortcut extends BaseObject {
  static override className = 'Shortcut';

  /** Emitted once for each press, however long the key is held. */
  readonly activated = new Signal(this);
  readonly #modifiers: string;
  readonly #key: string;

  constructor(keys: string, parent: Widget) {
    const match = KEY_SEQUENCE.exec(keys.toLowerCase());
    if (!match) throw new TypeError(`"${keys}" is no shortcut. Write it like F2, P or Ctrl+Z.`);
    super(parent);
    this.objectName = keys;
    [, this.#modifiers, this.#key] = match;
    parent.installEventFilter(this);
  }

  eventFilter(_watched: Widget, event: WidgetEvent): boolean {
    if (!(event instanceof WidgetKeyEvent && event.type === 'shortcut')) return false;
    if (!this.#matches(event)) return false;
    if (!event.native.repeat) this.activated.emit();
    return true;
  }

  #matches({ keyName, native }: WidgetKeyEvent): boolean {
    // Whether a digit or a sign needs Shift depends on the layout.
    const shiftMatters = /^[a-z]/.test(this.#key);
    return (
      keyName.toLowerCase() === this.#key &&
      (native.ctrlKey || native.metaKey) === this.#modifiers.includes('ctrl') &&
      native.altKey === this.#modifiers.includes('alt') &&
      (!shiftMatters || native.shiftKey === this.#modifiers.includes('shift'))
    );
  }
}
