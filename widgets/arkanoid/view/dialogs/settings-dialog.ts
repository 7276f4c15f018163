import { CheckBox, ComboBox, connect, GridLayout, Label, Signal } from 'slotkit';
import type { Translator, Widget } from 'slotkit';
import { CONTROLS, PACES, type Preferences } from '../../stored-formats.js';
import { GameDialog } from './game-dialog.js';

/** Each change takes effect at once. */
export class SettingsDialog extends GameDialog {
  static override className = 'SettingsDialog';

  readonly changed = new Signal<Partial<Preferences>>(this);

  constructor(preferences: Preferences, translator: Translator, parent: Widget) {
    super('settings', translator, parent);
    const sound = new CheckBox(() => this.tr('effects'));
    const music = new CheckBox(() => this.tr('music'));
    const controls = new ComboBox<Preferences['controls']>();
    const speed = new ComboBox<Preferences['speed']>();
    for (const choice of CONTROLS) controls.addItem(() => this.tr(choice), choice);
    for (const choice of Object.keys(PACES) as Preferences['speed'][]) {
      speed.addItem(() => this.tr(`${choice}Speed`), choice);
    }
    sound.setChecked(preferences.sound);
    music.setChecked(preferences.music);
    controls.setCurrentData(preferences.controls);
    speed.setCurrentData(preferences.speed);

    const form = new GridLayout();
    form.setSpacing(10);
    form.setColumnStretch(1, 1);
    Object.entries({ controls, speed }).forEach(([key, box], row) => {
      const label = new Label(() => this.tr(key as 'controls' | 'speed'));
      label.setBuddy(box);
      form.addWidget(label, row, 0);
      form.addWidget(box, row, 1);
    });
    this.column.addWidget(sound);
    this.column.addWidget(music);
    this.column.addLayout(form);

    connect(sound, 'toggled', this, (value) => this.changed.emit({ sound: value }));
    connect(music, 'toggled', this, (value) => this.changed.emit({ music: value }));
    connect(controls, 'activated', this, (value) => this.changed.emit({ controls: value }));
    connect(speed, 'activated', this, (value) => this.changed.emit({ speed: value }));
  }
}
