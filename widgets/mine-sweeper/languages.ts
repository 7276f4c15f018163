import { BaseObject, Signal, type Translation } from 'slotkit';
import type { helpStrings } from './features/dialogs/view/help-strings.js';
import type { refusalStrings } from './features/files/view/refusals.js';
import { strings } from './view/strings.js';

type Messages = typeof refusalStrings.messagesType & typeof helpStrings.messagesType;

export type MineSweeperMessages = Partial<Translation<Messages>>;

/** Takes a page's own languages, and tells every game in the page about them. */
class Languages extends BaseObject {
  static override className = 'Languages';

  readonly added = new Signal(this);

  add(language: string, messages: MineSweeperMessages): void {
    strings.add(language, messages);
    this.added.emit();
  }
}

export const languages = new Languages();
