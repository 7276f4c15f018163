import { BaseObject } from 'slotkit';
import type { Parts } from './parts.js';
import { PACES, type Preferences } from './stored-formats.js';

/** Puts the player's preferences into force. Either the player or the page may silence the game. */
export class PreferencesController extends BaseObject {
  static override className = 'PreferencesController';

  constructor(
    private readonly parts: Parts,
    private readonly element: BaseObject & { muted: boolean },
  ) {
    super(element);
  }

  apply(preferences: Preferences): void {
    const { cabinet, play, sound } = this.parts;
    const isAudible = !this.element.muted && !preferences.muted;
    sound.setEnabled(isAudible && preferences.sound, isAudible && preferences.music);
    cabinet.panel.soundButton.setChecked(isAudible);
    cabinet.input.setControls(preferences.controls);
    play.setPace(PACES[preferences.speed]);
  }

  /** A player who turns the sound on overrules the page's `muted`. */
  toggleSound(): void {
    const muted = !this.parts.cabinet.panel.soundButton.isChecked;
    if (!muted) this.element.muted = false;
    this.parts.records.setPreferences({ muted });
  }
}
