import { BaseObject, connect, Settings, Signal, type Setting, type SettingsProblem } from 'slotkit';

/** Keeps values under the element's `storage-key`, or in memory alone while it has none. */
export class Store extends BaseObject {
  static override className = 'Store';

  readonly problemFound = new Signal<SettingsProblem>(this);
  readonly #memory = new Map<string, unknown>();
  #settings: Settings | undefined;
  #key = '';
  #isBlocked = false;

  get key(): string {
    return this.#key;
  }

  setKey(key: string): void {
    this.#key = key;
    this.#settings?.destroy();
    this.#settings = key ? new Settings(key, this) : undefined;
    if (this.#settings) connect(this.#settings, 'problemFound', this, 'report');
  }

  /** Blocked storage fails for every key, yet it is one piece of news. */
  report(problem: SettingsProblem): void {
    if (!this.#isBlocked) this.problemFound.emit(problem);
    this.#isBlocked ||= problem.kind === 'blocked';
  }

  /** A damaged value is set aside, and reads as the fallback. */
  read<T>(setting: Setting<T>): T {
    const settings = this.#settings;
    if (!settings) return (this.#memory.get(setting.key) as T | undefined) ?? setting.fallback;
    const value = settings.value(setting);
    if (value === setting.fallback) settings.setAside(setting);
    return value;
  }

  write<T>(setting: Setting<T>, value: T): void {
    const settings = this.#settings;
    if (!settings) this.#memory.set(setting.key, value);
    else if (!settings.setValue(setting, value) && settings.setAside(setting)) {
      settings.setValue(setting, value);
    }
  }

  remove(setting: Setting<unknown>): void {
    this.#settings?.remove(setting);
  }

  keysIn(group: string): string[] {
    const keys = this.#settings?.keysIn(group) ?? [...this.#memory.keys()];
    return keys.filter((key) => key.startsWith(group));
  }
}
