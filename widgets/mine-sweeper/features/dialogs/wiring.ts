import { connect, MessageBox } from 'slotkit';
import type { Context } from '../context.js';
import type { Features } from '../index.js';
import { CustomDialog } from './view/custom-dialog.js';
import { HelpDialog } from './view/help-dialog.js';

type Dialogs = Pick<Features, 'showHelp' | 'askForSize' | 'askToGiveUp'>;

export function wireDialogs({ game, actions, notices, tr }: Context): Dialogs {
  connect(notices, 'dialogOpened', game, 'holdClock');
  connect(notices, 'dialogClosed', game, 'releaseClock');
  return {
    showHelp: () => notices.run(new HelpDialog(tr, Object.values(actions))),

    async askForSize() {
      const isGameAtStake = game.status === 'playing' || game.status === 'paused';
      const dialog = new CustomDialog(tr, game.size, isGameAtStake);
      if (await notices.run(dialog)) game.chooseSize(dialog.boardSize);
    },

    async askToGiveUp(size) {
      const box = new MessageBox(
        () => tr('newGame'),
        () => tr('giveUp'),
      );
      box.addButton(() => tr('newGame'), 'accepted');
      box.setDefaultButton(box.addButton(() => tr('keepPlaying'), 'rejected'));
      if (await notices.run(box)) game.chooseSize(size);
    },
  };
}
