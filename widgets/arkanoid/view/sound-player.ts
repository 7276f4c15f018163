import { BaseObject } from 'slotkit';
import type { Assets } from '../assets.js';
import type { GameEvent } from '../engine/events.js';
import type { ArkanoidStatus } from '../state.js';
import type { Speaker } from '../features/sound/speaker.js';
import type { Preferences } from '../stored-formats.js';

/** Decides what may be heard. It opens no audio device and fetches no file before `wake()`. */
export class SoundPlayer extends BaseObject {
  static override className = 'SoundPlayer';

  readonly #assets: Assets;
  #context: AudioContext | undefined;
  #speaker: Speaker | undefined;
  #isFetching = false;
  #status: ArkanoidStatus = 'loading';
  #isAwake = false;
  #hasSound = true;
  #hasMusic = true;

  constructor(assets: Assets, parent: BaseObject | null = null) {
    super(parent);
    this.#assets = assets;
  }

  /** Call it from a click, a tap or a key, which is when a browser allows sound to start. */
  wake(): void {
    this.#isAwake = true;
    this.#sync();
  }

  /** Gives the audio device back until the next `wake()`: a page can have only so many. */
  sleep(): void {
    this.#isAwake = false;
    this.#speaker?.destroy();
    this.#context?.close().catch(() => undefined);
    this.#context = this.#speaker = undefined;
  }

  setPreferences(preferences: Preferences): void {
    const sound = preferences.sound && !preferences.muted;
    const music = preferences.music && !preferences.muted;
    if (sound === this.#hasSound && music === this.#hasMusic) return;
    [this.#hasSound, this.#hasMusic] = [sound, music];
    this.#sync();
  }

  setStatus(status: ArkanoidStatus): void {
    this.#status = status;
    this.#syncMusic();
    if (status === 'playing') this.#speaker?.fetchSamples();
    if (status === 'won' || status === 'lost') this.#effects?.playEnding(status === 'won');
  }

  playHappening(event: GameEvent): void {
    this.#effects?.playHappening(event);
  }

  override destroy(): void {
    this.sleep();
    super.destroy();
  }

  /** The speaker, if sound effects may be heard now. */
  get #effects(): Speaker | undefined {
    return this.#hasSound ? this.#speaker : undefined;
  }

  #sync(): void {
    const isWanted = this.#isAwake && (this.#hasSound || this.#hasMusic) && !this.isDestroyed;
    // A game with no audio device, or with no speaker to be loaded, is silent until the next try.
    if (isWanted && !this.#speaker) this.#open().catch(() => undefined);
    this.#context?.[isWanted ? 'resume' : 'suspend']().catch(() => undefined);
    this.#syncMusic();
  }

  #syncMusic(): void {
    this.#speaker?.playMusic(this.#hasMusic ? this.#status : null);
  }

  async #open(): Promise<void> {
    // The device is opened before the wait, while the gesture still counts.
    this.#context ??= new AudioContext();
    if (this.#isFetching) return;
    this.#isFetching = true;
    const { Speaker } = await import('../features/sound/speaker.js').finally(() => {
      this.#isFetching = false;
    });
    if (!this.#isAwake) return;
    this.#speaker = new Speaker(this.#context, this.#assets, this);
    this.#syncMusic();
  }
}
