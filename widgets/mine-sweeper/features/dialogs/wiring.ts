import { MessageBox } from 'slotkit';
import type { Size } from '../../engine/grid.js';
import type { MineSweeper } from '../../mine-sweeper.js';
import { contextOf } from '../context.js';
import { CustomDialog } from './view/custom-dialog.js';
import { HelpDialog } from './view/help-dialog.js';

interface DialogSlots {
  showHelp(): Promise<unknown>;
  askForSize(): Promise<void>;
  askToGiveUp(size: Size): Promise<void>;
}

export function wire(element: MineSweeper): DialogSlots {
  const { game, actions, notices, translator, tr } = contextOf(element);
  return {
    showHelp: () => notices.run(new HelpDialog(translator, Object.values(actions))),

    async askForSize() {
      const isGameAtStake = game.status === 'playing' || game.status === 'paused';
      const dialog = new CustomDialog(tr, game.size, isGameAtStake);
      if (await notices.run(dialog)) game.dealer.chooseSize(dialog.boardSize);
    },

    async askToGiveUp(size) {
      const box = new MessageBox(
        () => tr('newGame'),
        () => tr('giveUp'),
      );
      box.addButton(() => tr('newGame'), 'accepted');
      box.setDefaultButton(box.addButton(() => tr('keepPlaying'), 'rejected'));
      if (await notices.run(box)) game.dealer.chooseSize(size);
    },
  };
}
