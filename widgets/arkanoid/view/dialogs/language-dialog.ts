import { connect, PushButton, Signal, type Translator, type UiText, type Widget } from 'slotkit';
import { GameDialog } from './game-dialog.js';
import { LANGUAGES } from './strings.js';

/** The game changes its language as soon as one is chosen, this dialog included. */
export class LanguageDialog extends GameDialog {
  static override className = 'LanguageDialog';

  /** An empty language stands for the page's. */
  readonly languageChosen = new Signal<string>(this);
  readonly #buttons = new Map<string, PushButton>();

  constructor(chosen: string, translator: Translator, parent: Widget) {
    super('language', translator, parent);
    for (const [language, name] of Object.entries(LANGUAGES)) this.#add(language, name);
    this.#add('', () => this.tr('pageLanguage'));
    this.mark(chosen);
    connect(this, 'languageChosen', this, 'mark');
  }

  mark(chosen: string): void {
    for (const [language, button] of this.#buttons) button.setChecked(language === chosen);
  }

  #add(language: string, name: UiText): void {
    const button = new PushButton(name);
    if (language) button.native.lang = language;
    button.setCheckable(true);
    connect(button, 'clicked', this, () => this.languageChosen.emit(language));
    this.#buttons.set(language, button);
    this.column.addWidget(button);
  }
}
