import { BaseObject, connect, Timer } from 'slotkit';
import { pitchOf, playTone } from './synth.js';
import type { Tune } from './tunes.js';

const TICK_MS = 80;
/** Timers run late, so notes are handed to the audio clock this many seconds ahead. */
const LOOK_AHEAD = 0.25;

/** Plays one tune at a time. */
export class Sequencer extends BaseObject {
  static override className = 'Sequencer';

  readonly #output: AudioNode;
  readonly #timer = new Timer(this);
  #tune: Tune | undefined;
  #notes: string[][] = [];
  #eighth = 0;
  #dueAt = 0;

  constructor(output: AudioNode, parent: BaseObject) {
    super(parent);
    this.#output = output;
    connect(this.#timer, 'timeout', this, 'scheduleNotes');
  }

  /** The tune that was playing goes on from where it stopped. Another starts from its beginning. */
  play(tune: Tune): void {
    if (tune !== this.#tune) this.#eighth = 0;
    this.#tune = tune;
    this.#notes = tune.tracks.map(({ notes }) => notes.trim().split(/\s+/));
    this.#timer.start(TICK_MS);
  }

  stop(): void {
    this.#timer.stop();
  }

  scheduleNotes(): void {
    const tune = this.#tune;
    const now = this.#output.context.currentTime;
    this.#dueAt = Math.max(this.#dueAt, now);
    while (tune && this.#dueAt < now + LOOK_AHEAD) {
      if (!tune.loops && this.#eighth >= this.#notes[0].length) {
        this.stop();
        return;
      }
      this.#notes.forEach((notes, track) => {
        const note = notes[this.#eighth % notes.length];
        if (note === '.') return;
        playTone(this.#output, { ...tune.tracks[track].tone, pitch: pitchOf(note) }, this.#dueAt);
      });
      this.#eighth++;
      this.#dueAt += 30 / tune.beatsPerMinute;
    }
  }
}
