import { BaseObject } from 'slotkit';
import { download, type Assets } from '../../assets.js';
import type { GameEvent } from '../../engine/events.js';
import type { ArkanoidStatus } from '../../state.js';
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

/** Makes the sounds. `SoundPlayer` decides when there may be any, and loads this on first use. */
export class Speaker extends BaseObject {
  static override className = 'Speaker';

  readonly #output: AudioNode;
  readonly #sequencer: Sequencer;
  /** `null` while a sample is on its way. */
  readonly #samples = new Map<Sample, AudioBuffer | null>();
  readonly #lastPlayed = new Map<Effect, number>();

  constructor(
    context: AudioContext,
    private readonly assets: Assets,
    parent: BaseObject,
  ) {
    super(parent);
    // It keeps many sounds at once from clipping.
    this.#output = context.createDynamicsCompressor();
    this.#output.connect(new GainNode(context, { gain: 0.6 })).connect(context.destination);
    this.#sequencer = new Sequencer(this.#output, this);
    this.fetchSamples();
  }

  /** Fetches the sound files that are missing, so one that failed gets another try. */
  fetchSamples(): void {
    for (const name of SAMPLES.filter((sample) => !this.#samples.has(sample))) {
      this.#samples.set(name, null);
      download(this.assets.url(`sounds/${name}.mp3`))
        .then(async (file) => this.#output.context.decodeAudioData(await file.arrayBuffer()))
        .then((buffer) => this.#samples.set(name, buffer))
        .catch(() => this.#samples.delete(name));
    }
  }

  /** Music plays while the ball flies, and once at the end of a game. `null` stops it. */
  playMusic(status: ArkanoidStatus | null): void {
    const tune = status && TUNES[status];
    if (tune) this.#sequencer.play(tune);
    else this.#sequencer.stop();
  }

  playEnding(won: boolean): void {
    this.#play(won ? 'victory' : 'game-over');
  }

  playHappening(event: GameEvent): void {
    const effect = effectOf(event);
    if (effect) this.#play(effect);
  }

  #play(effect: Effect): void {
    const { context } = this.#output;
    if (context.currentTime < (this.#lastPlayed.get(effect) ?? -1) + SHORTEST_REPEAT) return;
    this.#lastPlayed.set(effect, context.currentTime);
    const buffer = typeof effect === 'string' && this.#samples.get(effect);
    if (buffer) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(this.#output);
      source.start();
    } else {
      playTone(this.#output, typeof effect === 'string' ? STAND_IN : effect);
    }
  }
}
