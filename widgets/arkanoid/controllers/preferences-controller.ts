import { BaseObject, Signal } from 'slotkit';
import { DEFAULT_PREFERENCES, PACES, preferenceFormat } from '../stored-formats.js';
import type { Preferences } from '../stored-formats.js';
import type { GameStorage } from './game-storage.js';

/** The player's preferences. Either the player or the page may silence the game. */
export class PreferencesController extends BaseObject {
  static override className = 'PreferencesController';

  /** Carries the preferences in force, in which `muted` is the page's too. */
  readonly changed = new Signal<Preferences>(this);
  readonly paceChanged = new Signal<number>(this);
  readonly audibleChanged = new Signal<boolean>(this);
  /** The player has turned the sound on, which overrules the page. */
  readonly unmuted = new Signal(this);
  #isMutedByPage = false;

  constructor(
    private readonly storage: GameStorage,
    parent: BaseObject | null = null,
  ) {
    super(parent);
  }

  get values(): Preferences {
    const names = Object.keys(DEFAULT_PREFERENCES) as (keyof Preferences)[];
    const entries = names.map((name) => [name, this.storage.read(preferenceFormat(name))]);
    return Object.fromEntries(entries) as Preferences;
  }

  /** Leaves the others as any tab has set them. */
  change<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
    this.storage.keep(preferenceFormat(name), value);
    this.refresh();
  }

  setAudible(isAudible: boolean): void {
    if (isAudible) this.#isMutedByPage = false;
    this.change('muted', !isAudible);
    if (isAudible) this.unmuted.emit();
  }

  setMutedByPage(isMuted: boolean): void {
    this.#isMutedByPage = isMuted;
    this.refresh();
  }

  /** Announces the preferences, which another tab may have changed. */
  refresh(): void {
    const { values } = this;
    const muted = values.muted || this.#isMutedByPage;
    this.changed.emit({ ...values, muted });
    this.paceChanged.emit(PACES[values.speed]);
    this.audibleChanged.emit(!muted);
  }
}
