import type { Bytes } from "../../common/bytes";
import { littleEndianWord } from "../../common/murmur";

const FINAL_ROUNDS = 2;
/** Enough bits for any table that fits in a tab, and few enough to stay an unboxed integer. */
const KEPT_BITS = 0x3fffffff;

/**
 * SipHash-1-2. Its secret key keeps clients from choosing names that all share a bucket. Each
 * 64-bit word is held as two 32-bit halves. Redis: siphash.c.
 */
export class SipHash {
  // One command hashes its key for several dicts in a row.
  private lastInput: Bytes = "";
  private lastHash: number;

  /** `key` is four 32-bit words, least significant first. */
  constructor(private readonly key: Int32Array) {
    this.lastHash = this.compute("");
  }

  /** The low 30 bits of the hash. */
  of(input: Bytes): number {
    if (input !== this.lastInput) {
      this.lastInput = input;
      this.lastHash = this.compute(input);
    }
    return this.lastHash;
  }

  private compute(input: Bytes): number {
    const { key } = this;
    let aLow = key[0] ^ 0x70736575;
    let aHigh = key[1] ^ 0x736f6d65;
    let bLow = key[2] ^ 0x6e646f6d;
    let bHigh = key[3] ^ 0x646f7261;
    let cLow = key[0] ^ 0x6e657261;
    let cHigh = key[1] ^ 0x6c796765;
    let dLow = key[2] ^ 0x79746573;
    let dHigh = key[3] ^ 0x74656462;

    const lastBlock = input.length >>> 3;
    for (let round = 0; round <= lastBlock + FINAL_ROUNDS; round++) {
      const wordLow = littleEndianWord(input, round * 8);
      let wordHigh = littleEndianWord(input, round * 8 + 4);
      if (round === lastBlock) wordHigh |= input.length << 24;
      if (round === lastBlock + 1) cLow ^= 0xff;
      dLow ^= wordLow;
      dHigh ^= wordHigh;

      aHigh = addHigh(aHigh, aLow, bHigh, bLow);
      aLow = (aLow + bLow) | 0;
      let held = bHigh;
      bHigh = rotate(bHigh, bLow, 13) ^ aHigh;
      bLow = rotate(bLow, held, 13) ^ aLow;
      held = aHigh;
      aHigh = aLow;
      aLow = held;

      cHigh = addHigh(cHigh, cLow, dHigh, dLow);
      cLow = (cLow + dLow) | 0;
      held = dHigh;
      dHigh = rotate(dHigh, dLow, 16) ^ cHigh;
      dLow = rotate(dLow, held, 16) ^ cLow;

      aHigh = addHigh(aHigh, aLow, dHigh, dLow);
      aLow = (aLow + dLow) | 0;
      held = dHigh;
      dHigh = rotate(dHigh, dLow, 21) ^ aHigh;
      dLow = rotate(dLow, held, 21) ^ aLow;

      cHigh = addHigh(cHigh, cLow, bHigh, bLow);
      cLow = (cLow + bLow) | 0;
      held = bHigh;
      bHigh = rotate(bHigh, bLow, 17) ^ cHigh;
      bLow = rotate(bLow, held, 17) ^ cLow;
      held = cHigh;
      cHigh = cLow;
      cLow = held;

      aLow ^= wordLow;
      aHigh ^= wordHigh;
    }
    return (aLow ^ bLow ^ cLow ^ dLow) & KEPT_BITS;
  }
}

/** The high half of a 64-bit sum. */
function addHigh(xHigh: number, xLow: number, yHigh: number, yLow: number): number {
  const carry = ((xLow & yLow) | ((xLow | yLow) & ~(xLow + yLow))) >>> 31;
  return (xHigh + yHigh + carry) | 0;
}

/** One half of a 64-bit word rotated left. */
function rotate(half: number, other: number, bits: number): number {
  return (half << bits) | (other >>> (32 - bits));
}
