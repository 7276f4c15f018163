import {
  EDITABLE,
  READ_ONLY,
  type ItemFlag,
  type ItemRole,
} from '../../core/models/model-index.js';
import { checkList } from '../../core/models/string-list-model.js';
import { textOf, type UiText } from '../../core/text.js';
import type { Alignment } from '../../layouts/layout-item.js';
import type { ItemModel } from './item-model.js';
import { plainText } from './styled-item-delegate.js';

/** As in Qt, an item has one value to show and to edit. */
const keyOf = (role: ItemRole): ItemRole => (role === 'Edit' ? 'Display' : role);

/** What the items of a `ListWidget` and of a `TableWidget` have in common: a value for each role. */
export abstract class WidgetItem {
  /** @internal */
  owner: ItemModel<WidgetItem> | null = null;
  readonly #values = new Map<ItemRole, unknown>();
  #flags: readonly ItemFlag[];

  constructor(text: UiText, isEditable: boolean) {
    this.#values.set('Display', text);
    this.#flags = isEditable ? EDITABLE : READ_ONLY;
  }

  get text(): string {
    return plainText(this.data('Display'));
  }

  setText(text: UiText): void {
    this.setData('Display', text);
  }

  data(role: ItemRole): unknown {
    const value = this.#values.get(keyOf(role));
    return role !== 'User' && typeof value === 'function' ? textOf(value as UiText) : value;
  }

  /** A number in the role `Display` sorts and is edited as a number. */
  setData(role: ItemRole, value: unknown): void {
    if (value === this.#values.get(keyOf(role))) return;
    this.#values.set(keyOf(role), value);
    this.owner?.announce(this);
  }

  setToolTip(text: UiText): void {
    this.setData('ToolTip', text);
  }

  setTextAlignment(alignment: Alignment): void {
    this.setData('TextAlignment', alignment);
  }

  setForeground(color: string): void {
    this.setData('Foreground', color);
  }

  setBackground(color: string): void {
    this.setData('Background', color);
  }

  get flags(): readonly ItemFlag[] {
    return this.#flags;
  }

  setFlags(flags: readonly ItemFlag[]): void {
    this.#flags = [...checkList(flags)];
    this.owner?.announce(this);
  }
}
