import type { Translator, Widget } from 'slotkit';
import { GameDialog } from './game-dialog.js';

/** Fill it with `addAction()`. */
export class MenuDialog extends GameDialog {
  static override className = 'MenuDialog';

  constructor(translator: Translator, parent: Widget) {
    super('menu', translator, parent);
  }
}
