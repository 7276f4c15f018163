import { BaseObject } from 'slotkit';
import type { Assets } from '../assets.js';
import type { GameEvent } from '../engine/events.js';
import type { ArkanoidStatus } from '../state.js';
import type { Speaker } from './speaker.js';

/** Decides what may be heard. It opens no audio device and fetches no file before `wake()`. */
export class SoundPlayer extends BaseObject {
  static override className = 'SoundPlayer';

  readonly #assets: Assets;
  #context: AudioContext | undefined;
  #speaker: Speaker | undefined;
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

  /** Falls silent until the next `wake()`. */
  sleep(): void {
    this.#isAwake = false;
    this.#sync();
  }

  setEnabled(sound: boolean, music: boolean): void {
    if (sound === this.#hasSound && music === this.#hasMusic) return;
    [this.#hasSound, this.#hasMusic] = [sound, music];
    this.#sync();
  }

  setStatus(status: ArkanoidStatus): void {
    this.#status = status;
    this.#syncMusic();
    if (status === 'won' || status === 'lost') this.#effects?.playEnding(status === 'won');
  }

  playHappening(event: GameEvent): void {
    this.#effects?.playHappening(event);
  }

  override destroy(): void {
    super.destroy();
    void this.#context?.close();
    this.#context = this.#speaker = undefined;
  }

  /** The speaker, if sound effects may be heard now. */
  get #effects(): Speaker | undefined {
    return this.#isAwake && this.#hasSound ? this.#speaker : undefined;
  }

  #sync(): void {
    const isWanted = this.#isAwake && (this.#hasSound || this.#hasMusic) && !this.isDestroyed;
    // A game with no audio device, or with no speaker to be loaded, is only a silent game.
    if (isWanted && !this.#context) this.#open().catch(() => undefined);
    this.#context?.[isWanted ? 'resume' : 'suspend']().catch(() => undefined);
    this.#syncMusic();
  }

  #syncMusic(): void {
    this.#speaker?.playMusic(this.#isAwake && this.#hasMusic ? this.#status : null);
  }

  async #open(): Promise<void> {
    // The device is opened before the wait, while the gesture still counts.
    const context = (this.#context = new AudioContext());
    const { Speaker } = await import('./speaker.js');
    if (this.isDestroyed) return;
    this.#speaker = new Speaker(context, this.#assets, this);
    this.#syncMusic();
  }
}
