import { BaseObject } from 'slotkit';
import { download, type Assets } from '../assets.js';
import type { GameEvent } from '../engine/events.js';
import type { ArkanoidStatus } from '../state.js';
import { effectOf, SAMPLES, STAND_IN, type Effect, type Sample } from './effects.js';
import { Sequencer } from './sequencer.js';
import { playTone } from './synth.js';
import { GAME_OVER_TUNE, QUARRY_TUNE, VICTORY_TUNE, type Tune } from './tunes.js';

const TUNES: Partial<Record<ArkanoidStatus, Tune>> = {
  playing: QUARRY_TUNE,
  won: VICTORY_TUNE,
  lost: GAME_OVER_TUNE,
};

/** A chain of blasts is one sound, and not forty at once. */
const SHORTEST_REPEAT = 0.05;

/** All that is heard. It opens no audio device and fetches no file before `wake()`. */
export class SoundPlayer extends BaseObject {
  static override className = 'SoundPlayer';

  readonly #assets: Assets;
  readonly #samples = new Map<Sample, AudioBuffer>();
  readonly #lastPlayed = new Map<Effect, number>();
  #device: { context: AudioContext; output: AudioNode; sequencer: Sequencer } | undefined;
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

  /** Music plays while the ball flies, and once at the end of a game. */
  setStatus(status: ArkanoidStatus): void {
    this.#status = status;
    this.#followStatus();
    if (status === 'won') this.#play('victory');
    if (status === 'lost') this.#play('game-over');
  }

  playHappening(event: GameEvent): void {
    const effect = effectOf(event);
    if (effect) this.#play(effect);
  }

  override destroy(): void {
    super.destroy();
    void this.#device?.context.close();
    this.#device = undefined;
  }

  #sync(): void {
    const isWanted = this.#isAwake && (this.#hasSound || this.#hasMusic) && !this.isDestroyed;
    if (isWanted && !this.#device && typeof AudioContext === 'function') this.#openDevice();
    // A game without a working audio device is only a silent game.
    this.#device?.context[isWanted ? 'resume' : 'suspend']().catch(() => undefined);
    this.#followStatus();
  }

  #followStatus(): void {
    const tune = this.#isAwake && this.#hasMusic && TUNES[this.#status];
    if (tune) this.#device?.sequencer.play(tune);
    else this.#device?.sequencer.stop();
  }

  #openDevice(): void {
    const context = new AudioContext();
    // It keeps many sounds at once from clipping.
    const output = context.createDynamicsCompressor();
    output.connect(new GainNode(context, { gain: 0.6 })).connect(context.destination);
    this.#device = { context, output, sequencer: new Sequencer(output, this) };
    for (const name of SAMPLES) {
      download(this.#assets.url(`sounds/${name}.mp3`))
        .then(async (file) => context.decodeAudioData(await file.arrayBuffer()))
        .then((buffer) => this.#samples.set(name, buffer))
        .catch(() => undefined);
    }
  }

  #play(effect: Effect): void {
    if (!this.#device || !this.#isAwake || !this.#hasSound) return;
    const { context, output } = this.#device;
    if (context.currentTime < (this.#lastPlayed.get(effect) ?? -1) + SHORTEST_REPEAT) return;
    this.#lastPlayed.set(effect, context.currentTime);
    const buffer = typeof effect === 'string' && this.#samples.get(effect);
    if (buffer) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(output);
      source.start();
    } else {
      playTone(output, typeof effect === 'string' ? STAND_IN : effect);
    }
  }
}
