import type { GameObjects } from '../../game-objects.js';
import { AboutDialog } from './about-dialog.js';

export function showAbout({ actions, translator, view }: GameObjects): void {
  const { left, right, launch, fire, pause } = view.area.commands;
  const commands = [left, right, launch, fire, pause, actions.sound];
  void view.showDialog(new AboutDialog(commands, translator, view));
}
