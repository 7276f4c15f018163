import { CheckBox, ComboBox, connect, Label, Signal, VBoxLayout } from 'slotkit';
import type { Control, Translator, Widget } from 'slotkit';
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

    this.column.addWidget(sound);
    this.column.addWidget(music);
    this.#addField('controls', controls);
    this.#addField('speed', speed);

    connect(sound, 'toggled', this, (value) => this.changed.emit({ sound: value }));
    connect(music, 'toggled', this, (value) => this.changed.emit({ music: value }));
    connect(controls, 'activated', this, (value) => this.changed.emit({ controls: value }));
    connect(speed, 'activated', this, (value) => this.changed.emit({ speed: value }));
  }

  /** The name stands above its list, which then has room for its longest choice on a phone. */
  #addField(name: 'controls' | 'speed', list: Control): void {
    const label = new Label(() => this.tr(name));
    label.setBuddy(list);
    const field = new VBoxLayout();
    field.setSpacing(4);
    field.addWidget(label);
    field.addWidget(list);
    this.column.addLayout(field);
  }
}
