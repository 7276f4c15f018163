import { Label, type UiText } from 'slotkit';

/** A piece of text, and the CSS properties that it shows with. */
export type TextRun = readonly [text: string, style: Readonly<Record<string, string>>];

/** A label whose words differ in look. They become nodes, and never pass through markup. */
export class RichLabel extends Label {
  static override className = 'RichLabel';

  readonly #runs = document.createElement('span');

  override get text(): string {
    return super.text || this.#runs.textContent;
  }

  override setText(text: UiText): void {
    this.#runs.replaceChildren();
    super.setText(text);
  }

  setRuns(...runs: TextRun[]): void {
    this.setText('');
    for (const [text, style] of runs) {
      const span = this.#runs.appendChild(document.createElement('span'));
      span.textContent = text;
      for (const name in style) span.style.setProperty(name, style[name]);
    }
  }

  protected override paintEvent(): void {
    super.paintEvent();
    if (this.#runs.firstChild) this.append(this.#runs);
    else this.#runs.remove();
  }
}
