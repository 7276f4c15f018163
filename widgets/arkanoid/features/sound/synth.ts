/** One synthesised sound. Times are in seconds and pitches in hertz. */
export interface Tone {
  /** `noise` is a hiss, with all above `pitch` filtered out. */
  readonly wave: OscillatorType | 'noise';
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly endPitch?: number;
  readonly length: number;
  readonly volume: number;
}

const ATTACK = 0.006;
/** An exponential fade cannot reach 0. */
const SILENCE = 0.0005;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    noises.set(context, noise);
  }
  return noise;
}

/** Makes the source of a tone, and returns it with its last node, which has the pitch. */
function voice(
  context: BaseAudioContext,
  wave: Tone['wave'],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator];
  }
  const hiss = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
  return [hiss, hiss.connect(context.createBiquadFilter()) as BiquadFilterNode];
}

/** Plays a tone that is struck and then dies away. `start` is on the audio clock. */
export function playTone(output: AudioNode, tone: Tone, start = output.context.currentTime): void {
  const { wave, pitch, endPitch = pitch, length, volume } = tone;
  const end = start + length;
  const [source, last] = voice(output.context, wave);
  const envelope = new GainNode(output.context, { gain: 0 });
  last.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + ATTACK)
    .exponentialRampToValueAtTime(SILENCE, end);
  last.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

/** The pitch of a note such as `A4`, `F#3` or `Bb2`. */
export function pitchOf(note: string): number {
  const accidental = note.includes('#') ? 1 : note.includes('b') ? -1 : 0;
  const semitone = 'C.D.EF.G.A.B'.indexOf(note[0]) + accidental;
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}
