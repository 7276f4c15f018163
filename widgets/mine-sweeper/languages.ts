import { BaseObject, Signal, type Translation } from 'slotkit';
import type { helpStrings } from './features/dialogs/view/help-strings.js';
import type { refusalStrings } from './features/files/view/refusals.js';
import { strings } from './view/strings.js';

/** Every message is optional. `copyByHand` is accepted, and the toolkit words that dialog. */
export type MineSweeperMessages = Partial<
  Translation<
    typeof refusalStrings.messagesType & typeof helpStrings.messagesType & { copyByHand: string }
  >
>;

/** Takes a page's own languages, and tells every game in the page about them. */
class Languages extends BaseObject {
  static override className = 'Languages';

  readonly added = new Signal(this);

  add(language: string, messages: Partial<MineSweeperMessages>): void {
    strings.add(language, messages);
    this.added.emit();
  }
}

export const languages = new Languages();
