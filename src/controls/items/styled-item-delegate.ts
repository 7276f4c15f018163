import { BaseObject } from '../../core/base-object.js';
import type { AbstractTableModel } from '../../core/models/abstract-table-model.js';
import type { ModelIndex } from '../../core/models/model-index.js';
import { Signal } from '../../core/signal.js';
import type { Alignment } from '../../layouts/layout-item.js';
import { iconNode, type Icon } from '../../widget/actions/icon.js';
import { htmlNode } from '../../widget/dom.js';
import { fontStyles, type WidgetFont } from '../../widget/font.js';
import { setAttribute } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { ariaCheckedOf } from './check-state.js';
import { editorFor, readEditor, writeEditor } from './default-editors.js';
import { LINE_END, plainText, valueOfText } from './value-text.js';

const editValueOf = (index: ModelIndex, model: AbstractTableModel): unknown =>
  model.data(index, 'Edit') ?? model.data(index, 'Display');

/** Qt's `QStyledItemDelegate`: paints a view's cells, and makes their editors. */
export class StyledItemDelegate extends BaseObject {
  static override className = 'StyledItemDelegate';

  /** Emit it with an editor, to store its value now. */
  readonly commitData = new Signal<Widget>(this);
  /** Emit it with an editor, to close it. That stores nothing. */
  readonly closeEditor = new Signal<Widget>(this);
  /** What each editor held when it last agreed with its cell. */
  readonly #unchanged = new WeakMap<Widget, unknown>();

  displayText(value: unknown): string {
    return value instanceof Date ? value.toLocaleString() : plainText(value);
  }

  /**
   * Fills a cell when it comes into sight, and again when the model changes. By then the element may
   * stand for another item, so set all that you ever set. The view owns its ARIA attributes.
   */
  paint(cell: HTMLElement, index: ModelIndex, model: AbstractTableModel): void {
    const text = this.displayText(model.data(index, 'Display'));
    const [firstLine] = text.split(LINE_END, 1);
    const shown = firstLine === text ? text : `${firstLine}…`;
    const checkBox = checkBoxIn(cell, index, model, text);
    const decoration = decorationOf(model.data(index, 'Decoration') as Icon | string | undefined);
    fill(cell, checkBox, decoration, shown);

    const toolTip = model.data(index, 'ToolTip') ?? (shown === text ? '' : text);
    setAttribute(cell, 'title', plainText(toolTip));
    Object.assign(cell.style, {
      ...fontStyles((model.data(index, 'Font') as WidgetFont | undefined) ?? {}),
      textAlign: (model.data(index, 'TextAlignment') as Alignment | undefined)?.horizontal ?? '',
      color: plainText(model.data(index, 'Foreground')),
      backgroundColor: plainText(model.data(index, 'Background')),
    });
  }

  /**
   * Makes the widget that edits a cell, or `null` for none. The view lays it over the cell, and
   * destroys it afterwards. This one gives a `LineEdit`, or a `PlainTextEdit` for several lines.
   */
  createEditor(parent: Widget, index: ModelIndex, model: AbstractTableModel): Widget | null {
    return editorFor(editValueOf(index, model), parent);
  }

  /** Gives the cell's value to the editor. This one can fill any of the toolkit's controls. */
  setEditorData(editor: Widget, index: ModelIndex, model: AbstractTableModel): void {
    writeEditor(editor, editValueOf(index, model));
    this.#unchanged.set(editor, readEditor(editor)?.valueOf());
  }

  /**
   * Gives the editor's value to the model. `index` is where the edited item is now. This one stores
   * nothing unless the value has changed, and turns a text into the type that the cell had.
   */
  setModelData(editor: Widget, model: AbstractTableModel, index: ModelIndex): void {
    const held = readEditor(editor);
    if (held?.valueOf() === this.#unchanged.get(editor)) return;
    this.#unchanged.set(editor, held?.valueOf());
    const typed =
      typeof held === 'string' ? valueOfText(held, editValueOf(index, model), editor) : held;
    model.setData(index, typed ?? held, 'Edit');
  }
}

/** The box that the cell has already is used again, or a click that began on it would be lost. */
function checkBoxIn(
  cell: HTMLElement,
  index: ModelIndex,
  model: AbstractTableModel,
  text: string,
): Element | null {
  const checked = ariaCheckedOf(model, index);
  if (!checked) return null;
  const box =
    cell.querySelector(':scope > .sk--check') ??
    htmlNode('span', { class: 'sk--check', role: 'checkbox' });
  const heading = model.headerData(index.column, 'Horizontal', 'Display');
  setAttribute(box, 'aria-checked', checked);
  setAttribute(box, 'aria-labelledby', text && cell.id);
  setAttribute(box, 'aria-label', text ? '' : plainText(heading));
  return box;
}

function decorationOf(value: Icon | string | undefined): Element | null {
  if (!value) return null;
  const node = htmlNode('span', { class: 'sk--decoration', 'aria-hidden': 'true' });
  if (typeof value === 'string') node.style.backgroundColor = value;
  else node.append(iconNode(value));
  return node;
}

function fill(
  cell: HTMLElement,
  checkBox: Element | null,
  decoration: Element | null,
  text: string,
): void {
  if (!checkBox && !decoration && !cell.firstElementChild && cell.textContent === text) return;
  for (const node of [...cell.childNodes]) if (node !== checkBox) node.remove();
  if (checkBox && !checkBox.parentNode) cell.append(checkBox);
  if (decoration) cell.append(decoration);
  cell.append(text);
}
