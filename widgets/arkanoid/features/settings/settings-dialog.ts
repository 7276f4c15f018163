import { CheckBox, ComboBox, Label, type Translator, type Widget } from 'slotkit';
import { CONTROLS, PACES, type Preferences } from '../../stored-formats.js';
import { GameDialog } from '../game-dialog.js';

export class SettingsDialog extends GameDialog {
  static override className = 'SettingsDialog';

  readonly sound = new CheckBox(() => this.tr('effects'));
  readonly music = new CheckBox(() => this.tr('music'));
  readonly controls = new ComboBox<Preferences['controls']>();
  readonly speed = new ComboBox<Preferences['speed']>();

  constructor(preferences: Preferences, translator: Translator, parent: Widget) {
    super('settings', translator, parent);
    for (const choice of CONTROLS) this.controls.addItem(() => this.tr(choice), choice);
    for (const choice of Object.keys(PACES) as Preferences['speed'][]) {
      this.speed.addItem(() => this.tr(`${choice}Speed`), choice);
    }
    this.sound.setChecked(preferences.sound);
    this.music.setChecked(preferences.music);
    this.controls.setCurrentData(preferences.controls);
    this.speed.setCurrentData(preferences.speed);

    this.column.addWidget(this.sound);
    this.column.addWidget(this.music);
    // A name stands above its list, which then has room for its longest choice on a phone.
    for (const name of ['controls', 'speed'] as const) {
      const label = new Label(() => this.tr(name));
      label.setBuddy(this[name]);
      this.column.addWidget(label);
      this.column.addWidget(this[name]);
    }
  }
}
