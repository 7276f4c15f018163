import { KeySequence } from '../../core/actions/key-sequence.js';
import { BaseObject } from '../../core/base-object.js';
import { Signal } from '../../core/signal.js';
import { WidgetKeyEvent, type WidgetEvent } from '../events.js';
import type { Widget } from '../widget.js';

/**
 * Qt's `QShortcut`, such as `F2`, `P` or `Ctrl+Z`. It works while the focus is on its parent widget
 * or inside it, so it never takes a key from the rest of the page. `Ctrl` is also Command on a Mac.
 */
export class Shortcut extends BaseObject {
  static override className = 'Shortcut';

  /** Emitted once for each press, however long the key is held. */
  readonly activated = new Signal(this);
  readonly #keys: KeySequence[];

  constructor(keys: string, parent: Widget) {
    const sequences = KeySequence.keyBindings(keys);
    super(parent);
    this.objectName = keys;
    this.#keys = sequences;
    parent.installEventFilter(this);
  }

  eventFilter(_watched: Widget, event: WidgetEvent): boolean {
    if (!(event instanceof WidgetKeyEvent && event.type === 'shortcut')) return false;
    if (!this.#keys.some((keys) => keys.matches(event))) return false;
    if (!event.native.repeat) this.activated.emit();
    return true;
  }
}
