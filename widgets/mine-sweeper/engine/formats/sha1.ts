// SHA-1 (FIPS 180-4), which Tatham's IDs use as a mask. The platform's own is asynchronous.

const BLOCK = 64;
const START = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0];

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

function mix(round: number, b: number, c: number, d: number): number {
  if (round < 20) return ((b & c) | (~b & d)) + 0x5a827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}

/** Takes whole blocks into the state. */
function absorb(start: number[], blocks: DataView): number[] {
  let state = start;
  for (let at = 0; at < blocks.byteLength; at += BLOCK) {
    const words: number[] = [];
    let [a, b, c, d, e] = state;
    for (let i = 0; i < 80; i++) {
      words[i] =
        i < 16
          ? blocks.getInt32(at + 4 * i)
          : rotate(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
      [a, b, c, d, e] = [
        (rotate(a, 5) + mix(i, b, c, d) + e + words[i]) | 0,
        a,
        rotate(b, 30),
        c,
        d,
      ];
    }
    const sums = [a, b, c, d, e];
    state = state.map((word, i) => (word + sums[i]) | 0);
  }
  return state;
}

/** Returns a function that hashes `prefix` with an ending. The prefix is worked through only once. */
export function sha1After(prefix: Uint8Array): (ending: string) => number[] {
  const whole = prefix.length - (prefix.length % BLOCK);
  const state = absorb(START, new DataView(prefix.buffer, prefix.byteOffset, whole));
  return (ending) => {
    const rest = [...prefix.subarray(whole), ...new TextEncoder().encode(ending)];
    const padded = new Uint8Array(Math.ceil((rest.length + 9) / BLOCK) * BLOCK);
    padded.set([...rest, 0x80]);
    const blocks = new DataView(padded.buffer);
    blocks.setUint32(padded.length - 4, (whole + rest.length) * 8);
    return absorb(state, blocks).flatMap((word) => [24, 16, 8, 0].map((by) => (word >> by) & 0xff));
  };
}
