import { connectPrivate } from '../../core/connect-private.js';
import type { ModelIndex } from '../../core/models/model-index.js';
import type { Signal } from '../../core/signal.js';
import type { AbstractItemView } from './abstract-item-view.js';
import type { ItemModel } from './item-model.js';
import type { WidgetItem } from './widget-item.js';

interface ItemSignals<Item> {
  readonly itemClicked: Signal<Item>;
  readonly itemDoubleClicked: Signal<Item>;
  readonly itemActivated: Signal<Item>;
  readonly itemChanged: Signal<Item>;
  readonly itemSelectionChanged: Signal;
  readonly currentItemChanged: Signal<{ current: Item | null; previous: Item | null }>;
}

/** Repeats a view's signals with items in the place of indexes. */
export function connectItemSignals<Item extends WidgetItem>(
  view: AbstractItemView & ItemSignals<Item>,
  model: ItemModel<Item>,
): void {
  const emitter = (signal: Signal<Item>) => (index: ModelIndex) => {
    const item = model.itemAt(index);
    if (item) signal.emit(item);
  };
  connectPrivate(view, 'clicked', view, emitter(view.itemClicked));
  connectPrivate(view, 'doubleClicked', view, emitter(view.itemDoubleClicked));
  connectPrivate(view, 'activated', view, emitter(view.itemActivated));
  connectPrivate(model, 'dataChanged', view, ({ topLeft }) => emitter(view.itemChanged)(topLeft));
  connectPrivate(view.selectionModel, 'selectionChanged', view, 'itemSelectionChanged');
  connectPrivate(view.selectionModel, 'currentChanged', view, ({ current, previous }) => {
    view.currentItemChanged.emit({
      current: model.itemAt(current),
      previous: model.itemAt(previous),
    });
  });
}

/** What `setModel()` does in a widget that has a model of its own. */
export function refuseModel(widget: string, view: string): never {
  throw new TypeError(`A ${widget} has its own model. Use a ${view} for yours.`);
}
