import { connect, FileDialog, MessageBox } from 'slotkit';
import type { GameObjects } from '../../game-objects.js';
import { dialogStrings } from '../strings.js';
import { LevelsDialog } from './levels-dialog.js';

export function showLevels({ actions, game, guard, levels, translator, view }: GameObjects): void {
  const commands = [actions.openFile, actions.skip, actions.solidFill, actions.mainLevels];
  const dialog = new LevelsDialog(levels.set.count, commands, translator, view);
  dialog.number.setValue(game.standing.level);
  connect(dialog, 'levelChosen', guard, 'goToLevel');
  connect(guard, 'commandTaken', dialog, 'accept');
  for (const command of commands) connect(command, 'triggered', dialog, 'accept');
  void view.showDialog(dialog);
}

export async function openFile({ guard, view }: GameObjects): Promise<void> {
  await guard.openFile(await FileDialog.getOpenFileName(view));
}

export async function confirmLoss({ guard, translator, view }: GameObjects): Promise<void> {
  const tr = translator.use(dialogStrings);
  const text = tr(`${guard.atStake ?? 'game'}AtStake`);
  const answer = await MessageBox.question(view, tr('title'), text, ['Yes', 'No'], 'No');
  if (answer === 'Yes') guard.proceed();
}
