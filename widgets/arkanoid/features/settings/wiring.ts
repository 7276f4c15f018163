import { connect } from 'slotkit';
import type { GameObjects } from '../../game-objects.js';
import { SettingsDialog } from './settings-dialog.js';

/** Each change takes effect at once. */
export function showSettings({ preferences, translator, view }: GameObjects): void {
  const dialog = new SettingsDialog(preferences.values, translator, view);
  for (const name of ['sound', 'music'] as const) {
    connect(dialog[name], 'toggled', preferences, (isOn) => preferences.change(name, isOn));
  }
  connect(dialog.controls, 'activated', preferences, (way) => preferences.change('controls', way));
  connect(dialog.speed, 'activated', preferences, (speed) => preferences.change('speed', speed));
  void view.showDialog(dialog);
}
