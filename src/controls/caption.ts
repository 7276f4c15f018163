import type { KeySequence } from '../core/actions/key-sequence.js';
import { bindMnemonics, mnemonicNode, parseMnemonic } from '../widget/mnemonic.js';
import { isWidget } from '../widget/parts.js';
import { textOf, type UiText } from '../widget/text.js';
import type { Widget } from '../widget/widget.js';

/** The text of a label, a button or a group box, which shares its element with other nodes. */
export class Caption {
  hasMnemonic = true;
  /** As in Qt, it takes the place of the mnemonic's key. */
  shortcut: KeySequence | null = null;
  #node: ChildNode = new Text();
  #isBound = false;
  #siblings: readonly Node[] = [];

  constructor(
    public source: UiText,
    host?: Element,
  ) {
    host?.append(this.#node);
  }

  get text(): string {
    return textOf(this.source);
  }

  /** The text as the user reads it. */
  get plainText(): string {
    return this.hasMnemonic ? parseMnemonic(this.text).text : this.text;
  }

  /** Shows the text in `host`. Its mnemonic calls `activate` for as long as `owner` takes input. */
  paint(host: Element, owner: Widget, activate: () => void): void {
    const { text } = this;
    const keys = this.shortcut ?? (this.hasMnemonic && text.includes('&') ? text : null);
    if (keys) bindMnemonics(owner, [keys, activate]);
    else if (this.#isBound) bindMnemonics(owner);
    this.#isBound = keys !== null;

    if (this.#node.parentNode !== host) this.#returnTo(host);
    const wanted = this.hasMnemonic ? mnemonicNode(text) : new Text(text);
    if (!wanted.isEqualNode(this.#node)) {
      this.#node.replaceWith(wanted);
      this.#node = wanted;
    }
    this.#siblings = [...host.childNodes];
  }

  /** A page translator puts nodes of its own in the place of ours, and those must go. */
  #returnTo(host: Element): void {
    const wasTaken = !this.#node.parentNode && this.#siblings.length > 0;
    const standIns = [...host.childNodes].filter(
      (node) => wasTaken && node.textContent && !isWidget(node) && !this.#siblings.includes(node),
    );
    host.insertBefore(this.#node, standIns[0] ?? null);
    for (const node of standIns) node.remove();
  }
}
