import type { Bytes } from "./bytes";

const MULTIPLIER_HIGH = 0xc6a4a793 | 0;
const MULTIPLIER_LOW = 0x5bd1e995;
/** A shift right by 47 moves the top 17 bits of the high half into the low half. */
const SHIFT = 47 - 32;

/**
 * MurmurHash64A: fast and well spread, but with no secret, so it suits sketches and not the dict.
 * Seed and hash are 32-bit halves. `hash` leaves its result in `high` and `low`, both unsigned.
 */
export class Murmur64 {
  private readonly halves = new Uint32Array(2);

  get high(): number {
    return this.halves[1];
  }

  get low(): number {
    return this.halves[0];
  }

  hash(input: Bytes, seedHigh: number, seedLow: number): this {
    const { length } = input;
    let high = seedHigh ^ timesHigh(0, length);
    let low = seedLow ^ timesLow(length);

    for (let at = 0; at < length; at += 8) {
      let wordLow = littleEndianWord(input, at);
      let wordHigh = littleEndianWord(input, at + 4);
      // A last, partial block goes in unmixed.
      if (at + 8 <= length) {
        wordHigh = timesHigh(wordHigh, wordLow);
        wordLow = timesLow(wordLow) ^ (wordHigh >>> SHIFT);
        wordHigh = timesHigh(wordHigh, wordLow);
        wordLow = timesLow(wordLow);
      }
      high = timesHigh(high ^ wordHigh, low ^ wordLow);
      low = timesLow(low ^ wordLow);
    }

    low ^= high >>> SHIFT;
    high = timesHigh(high, low);
    this.halves[0] = timesLow(low) ^ (high >>> SHIFT);
    this.halves[1] = high;
    return this;
  }
}

/** Four bytes as a word; those past the end count as zero. */
export function littleEndianWord(input: Bytes, start: number): number {
  if (start + 4 <= input.length) {
    const low = input.charCodeAt(start) | (input.charCodeAt(start + 1) << 8);
    return low | (input.charCodeAt(start + 2) << 16) | (input.charCodeAt(start + 3) << 24);
  }
  let word = 0;
  for (let at = input.length - 1; at >= start; at--) word = (word << 8) | input.charCodeAt(at);
  return word;
}

function timesLow(low: number): number {
  return Math.imul(low, MULTIPLIER_LOW);
}

/** The high half of a 64-bit word times the multiplier. */
function timesHigh(high: number, low: number): number {
  // The double is off by at most 2^11, which rounding removes once the exact low half is taken out.
  const carry = ((low >>> 0) * MULTIPLIER_LOW - (timesLow(low) >>> 0)) / 2 ** 32 + 0.5;
  return ((carry | 0) + Math.imul(high, MULTIPLIER_LOW) + Math.imul(low, MULTIPLIER_HIGH)) | 0;
}
