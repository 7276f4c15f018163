/** An input method's text is only a draft until it is committed: `ma` may be on its way to `马`. */
const isDraft = ({ isComposing, inputType = '' }: Partial<InputEvent>): boolean =>
  isComposing === true || inputType.includes('Composition');

/** Follows the user's edits of a field, and takes back those that make its text invalid. */
export class EditGuard {
  readonly #field: HTMLInputElement;
  readonly #isInvalid: (text: string) => boolean;
  readonly #announce: () => void;
  /** What a refused edit goes back to. */
  #before = { text: '', start: 0, end: 0, isBackward: false };
  #announcedText = '';

  /** `announce` is called for each edit that stays, and for each draft of an input method. */
  constructor(field: HTMLInputElement, isInvalid: (text: string) => boolean, announce: () => void) {
    this.#field = field;
    this.#isInvalid = isInvalid;
    this.#announce = announce;
    this.remember();
    field.addEventListener('beforeinput', (event) => {
      if (!isDraft(event)) this.remember();
    });
    field.addEventListener('input', (event) => {
      if (isDraft(event)) this.#announceIfNew();
      else this.judge();
    });
    field.addEventListener('compositionstart', () => this.remember());
    field.addEventListener('compositionend', () => {
      this.#takeBackIfInvalid();
      this.#announceIfNew();
      this.remember();
    });
  }

  /** Call it after the program has set the text, and before it edits as the user would. */
  remember(): void {
    const { value: text, selectionStart, selectionEnd, selectionDirection } = this.#field;
    const isBackward = selectionDirection === 'backward';
    this.#before = { text, start: selectionStart ?? 0, end: selectionEnd ?? 0, isBackward };
    this.#announcedText = text;
  }

  /** Announces the edit that has just been made, or takes it back. */
  judge(): void {
    if (this.#takeBackIfInvalid()) return;
    this.remember();
    this.#announce();
  }

  #takeBackIfInvalid(): boolean {
    const { text, start, end, isBackward } = this.#before;
    // Text that a program made invalid can be edited freely, or the user could never mend it.
    if (!this.#isInvalid(this.#field.value) || this.#isInvalid(text)) return false;
    this.#field.value = text;
    this.#field.setSelectionRange(start, end, isBackward ? 'backward' : 'forward');
    return true;
  }

  #announceIfNew(): void {
    if (this.#field.value === this.#announcedText) return;
    this.#announcedText = this.#field.value;
    this.#announce();
  }
}
