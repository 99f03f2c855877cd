// A string read as bits. Bit 0 is the highest bit of the first byte, so a bitmap reads from left to
// right however far it grows. Long stretches are taken a word at a time. Redis: bitops.c.

const WORD_BYTES = 4;
const WORD_BITS = 32;

export type Bit = 0 | 1;
export type BitOperation = "AND" | "OR" | "XOR" | "NOT";

/** Offsets can pass 2^32, where a shift would wrap. */
export function byteOf(offset: number): number {
  return Math.floor(offset / 8);
}

export function bitIn(byte: number, offset: number): Bit {
  return ((byte >> (7 - (offset & 7))) & 1) as Bit;
}

export function writeBit(bytes: Uint8Array, offset: number, bit: number): void {
  const mask = 0x80 >> (offset & 7);
  if (bit) bytes[byteOf(offset)] |= mask;
  else bytes[byteOf(offset)] &= ~mask;
}

/** The ones from bit `start` up to but not including `end`. Redis: redisPopcount. */
export function countOnes(bytes: Uint8Array, start: number, end: number): number {
  const [first, last] = [byteOf(start), byteOf(end)];
  const words = wordsOf(bytes);
  let ones = 0;
  let at = first;
  for (; at + WORD_BYTES <= last; at += WORD_BYTES) ones += onesIn(words.getInt32(at, true));
  for (; at < last; at++) ones += onesIn(bytes[at]);
  return ones + onesBefore(bytes, end) - onesBefore(bytes, start);
}

/** The offset of the first such bit from `start` on, or `end` if there is none. Redis: redisBitpos. */
export function findBit(bytes: Uint8Array, bit: Bit, start: number, end: number): number {
  const words = wordsOf(bytes);
  const wordWithout = bit ? 0 : -1;
  for (let offset = start; offset < end; offset++) {
    if ((offset & 7) === 0) {
      let at = offset / 8;
      const last = byteOf(end - 1) - WORD_BYTES;
      while (at <= last && words.getInt32(at, true) === wordWithout) at += WORD_BYTES;
      offset = at * 8;
    }
    if (bitIn(bytes[byteOf(offset)], offset) === bit) return offset;
  }
  return end;
}

/** Fills `result`, which starts as zeros. A source that is shorter counts as padded with zeros. */
export function combineBits(
  operation: BitOperation,
  [first, ...others]: readonly Uint8Array[],
  result: Uint8Array,
): void {
  const words = wordsOf(result);
  result.set(first);
  for (const source of operation === "NOT" ? [first] : others) {
    const sourceWords = wordsOf(source);
    const { length } = source;
    // Each operation is a mask on a ^ b and one on a & b, so one loop with no branch serves all.
    const differing = operation === "OR" || operation === "XOR" ? -1 : 0;
    const common = operation === "XOR" ? 0 : -1;
    const flipped = operation === "NOT" ? -1 : 0;
    const mix = (a: number, b: number): number =>
      (((a ^ b) & differing) | (a & b & common)) ^ flipped;
    let at = 0;
    for (; at + WORD_BYTES <= length; at += WORD_BYTES) {
      words.setInt32(at, mix(words.getInt32(at, true), sourceWords.getInt32(at, true)), true);
    }
    for (; at < length; at++) result[at] = mix(result[at], source[at]);
    if (operation === "AND") result.fill(0, length);
  }
}

/** An unsigned integer of up to 64 bits, at any offset, with its highest bit first. */
export function readField(
  byteAt: (index: number) => number,
  offset: number,
  width: number,
): bigint {
  const end = offset + width;
  let field = 0n;
  for (let at = byteOf(offset); at * 8 < end; at++) field = (field << 8n) | BigInt(byteAt(at));
  return BigInt.asUintN(width, field >> BigInt(-end & 7));
}

/** A negative field is written in two's complement. */
export function writeField(bytes: Uint8Array, offset: number, width: number, field: bigint): void {
  const low = Number(BigInt.asIntN(WORD_BITS, field));
  const high = width > WORD_BITS ? Number(field >> 32n) : 0;
  for (let place = 0; place < width; place++) {
    const word = place < WORD_BITS ? low : high;
    writeBit(bytes, offset + width - 1 - place, (word >> (place % WORD_BITS)) & 1);
  }
}

/** Adds up neighbouring bits in pairs, then fours, then bytes, all at once. */
function onesIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Within the offset's own byte. */
function onesBefore(bytes: Uint8Array, offset: number): number {
  return offset & 7 ? onesIn(bytes[byteOf(offset)] >> (8 - (offset & 7))) : 0;
}

function wordsOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
