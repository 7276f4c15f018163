import { BaseObject, Signal, type Translation } from 'slotkit';
import type { AssistMessages } from './assist/view/strings.js';
import type { ToolMessages } from './assist/view/tool-strings.js';
import type { DialogMessages } from './view/dialog-strings.js';
import { strings, type GameMessages } from './view/strings.js';

export type MineSweeperMessages = Translation<
  GameMessages & DialogMessages & AssistMessages & ToolMessages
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
