import {
  EDITABLE,
  READ_ONLY,
  type ItemFlag,
  type ItemRole,
} from '../../core/models/model-index.js';
import { checkKeyword } from '../../core/check-keyword.js';
import { checkList } from '../../core/models/string-list-model.js';
import { textOf, type UiText } from '../../core/text.js';
import type { Alignment } from '../../layouts/layout-item.js';
import { keptIcon, type Icon } from '../../widget/actions/icon.js';
import type { WidgetFont } from '../../widget/font.js';
import type { CheckState } from '../buttons/check-box.js';
import { CHECK_STATES } from './check-state.js';
import type { ItemModel } from './item-model.js';
import { plainText } from './value-text.js';

/** As in Qt, an item has one value to show and to edit. */
const keyOf = (role: ItemRole): ItemRole => (role === 'Edit' ? 'Display' : role);

/** What the items of a `ListWidget` and of a `TableWidget` have in common: a value for each role. */
export abstract class WidgetItem {
  /** @internal */
  owner: ItemModel<WidgetItem> | null = null;
  readonly #values = new Map<ItemRole, unknown>();
  #flags: readonly ItemFlag[];

  /** `parts` are a constructor's arguments, among which may be a text and an icon. */
  constructor(parts: readonly unknown[], isEditable: boolean) {
    const isIcon = (part: unknown): part is Icon =>
      part instanceof Object && ('toCanvas' in part || 'ownerSVGElement' in part);
    const icon = parts.find(isIcon);
    this.#values.set('Display', parts.at(icon ? 1 : 0) ?? '');
    if (icon) this.#values.set('Decoration', keptIcon(icon));
    this.#flags = [...(isEditable ? EDITABLE : READ_ONLY), 'ItemIsUserCheckable'];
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

  get checkState(): CheckState {
    return (this.data('CheckState') as CheckState | undefined) ?? 'Unchecked';
  }

  /** As in Qt, the item has a check box from the first call on. */
  setCheckState(state: CheckState): void {
    this.setData('CheckState', checkKeyword(state, 'check state', CHECK_STATES));
  }

  get icon(): Icon | null {
    const decoration = this.data('Decoration') as Icon | string | undefined;
    return typeof decoration === 'object' ? decoration : null;
  }

  setIcon(icon: Icon | null): void {
    this.setData('Decoration', keptIcon(icon) ?? undefined);
  }

  get font(): WidgetFont {
    return { ...(this.data('Font') as WidgetFont | undefined) };
  }

  setFont(font: WidgetFont): void {
    this.setData('Font', { ...font });
  }

  get toolTip(): string {
    return plainText(this.data('ToolTip'));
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
