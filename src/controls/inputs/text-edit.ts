import { PlainTextEdit } from './plain-text-edit.js';

function refuse(member: string): never {
  throw new Error(
    `${member} needs rich text, and a TextEdit holds plain text only. Use setPlainText(), plainText or setFont().`,
  );
}

/**
 * Qt's `QTextEdit`, for plain text only: markup shows as it is written. The members for rich text
 * do not compile, and in JavaScript they throw.
 */
export class TextEdit extends PlainTextEdit {
  static override className = 'TextEdit';

  /** The same as `setPlainText()`. */
  setText(text: string): void {
    this.setPlainText(text);
  }

  /** Adds a text as a line, as in Qt. A node is added as it is to any element. */
  override append(...items: (Node | string)[]): void {
    for (const item of items) {
      if (typeof item === 'object') super.append(item);
      else this.appendPlainText(item);
    }
  }

  get acceptRichText(): false {
    return false;
  }

  setAcceptRichText(accepts: false): void {
    if (accepts as boolean) refuse('setAcceptRichText(true)');
  }

  get toHtml(): never {
    return refuse('toHtml');
  }

  get toMarkdown(): never {
    return refuse('toMarkdown');
  }

  setHtml(_html: never): void {
    refuse('setHtml()');
  }

  insertHtml(_html: never): void {
    refuse('insertHtml()');
  }

  setMarkdown(_markdown: never): void {
    refuse('setMarkdown()');
  }
}
