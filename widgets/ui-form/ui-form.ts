import { DropInWidget, fireEvent, type Widget } from 'slotkit';
import { fetchFile } from './file/fetch-file.js';
import { fitForm } from './fit-form.js';
import { messageOf } from './form-builder.js';
import { UiLoader } from './ui-loader.js';

const ATTRIBUTES = {
  /** The URL of a Qt Designer `.ui` file. Setting it again loads the file again. */
  src: { type: 'text', default: '', trim: true, isRepeatable: true },
} as const;

/**
 * Shows a form that was drawn in Qt Designer, at its designed size. Where the page is narrower, it
 * scrolls.
 *
 * @tag ui-form
 * @fires {CustomEvent<{ warnings: string[] }>} form-load - A form is shown.
 * @fires {CustomEvent<{ message: string }>} form-error - A file did not load. The form that was shown stays.
 */
export class UiForm extends DropInWidget.withAttributes(ATTRIBUTES) {
  static override className = 'UiForm';
  static override errorEvent = 'form-error';
  static override styles = ':host { overflow: auto }';

  /** Register your own classes with it before the file loads. */
  readonly loader: UiLoader = new UiLoader(this);
  readonly #message = document.createElement('p');
  #form: Widget | null = null;
  #warnings: string[] = [];
  #request: AbortController | undefined;
  #isFitted = false;

  /** The top widget, or `null` before a file has loaded. `form.findChild(name)` finds the rest. */
  get form(): Widget | null {
    return this.#form?.parent === this ? this.#form : null;
  }

  /** What the form had to do without. Each kind is listed once. */
  get warnings(): string[] {
    return [...this.#warnings];
  }

  /** Shows a file whose content is at hand, and fires the same events as for `src`. */
  load(input: string | Uint8Array): void {
    this.applyAttributes();
    this.#request?.abort();
    this.#show(input, 'the form');
  }

  override destroy(): void {
    this.#request?.abort();
    super.destroy();
  }

  protected override attributesChanged(): void {
    const { src } = this.attributeValues;
    const hadSource = this.#request;
    this.#request?.abort();
    this.#request = undefined;
    if (!src) {
      if (hadSource) this.#replaceForm(null, []);
      return;
    }
    const { signal } = (this.#request = new AbortController());
    fetchFile(src, signal).then(
      (bytes) => signal.aborted || this.#show(bytes, src),
      (error: unknown) => signal.aborted || this.#refuse(src, error),
    );
  }

  protected override showEvent(): void {
    super.showEvent();
    queueMicrotask(() => this.#fit());
  }

  #show(input: string | Uint8Array, source: string): void {
    try {
      this.#replaceForm(this.loader.load(input), this.loader.warnings);
    } catch (error) {
      this.#refuse(source, error);
      return;
    }
    this.#fit();
    fireEvent(this, 'form-load', { warnings: this.warnings });
  }

  #replaceForm(form: Widget | null, warnings: string[]): void {
    this.form?.destroy();
    this.#message.remove();
    [this.#form, this.#warnings, this.#isFitted] = [form, warnings, false];
    form?.setParent(this);
  }

  #refuse(source: string, error: unknown): void {
    const text = `Cannot load ${source}. ${messageOf(error)}`;
    if (!this.form) {
      this.#message.role = 'alert';
      this.#message.textContent = text;
      this.shadowRoot?.append(this.#message);
    }
    this.reportProblem(text);
  }

  #fit(): void {
    const { form } = this;
    if (this.#isFitted || !form?.width || !form.isVisible) return;
    this.#isFitted = true;
    fitForm(form);
  }
}
