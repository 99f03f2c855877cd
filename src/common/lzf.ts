// LZF gives up ratio for speed: one look in a hash table for each position, and no entropy coding.
//
//   000LLLLL + bytes              1 to 32 literal bytes
//   LLLDDDDD + DDDDDDDD           copy 3 to 8 bytes from up to 8192 back
//   111DDDDD + length + DDDDDDDD  copy 9 to 264 bytes
const MAX_LITERALS = 32;
const MIN_MATCH = 3;
const MAX_MATCH = 264;
const LONG_MATCH = 7;
const MAX_DISTANCE = 8192;
const HASH_SLOTS = 0x1_0000;
/** The encoder stops looking for matches this far from the end. */
const TAIL = 2;
/** Three bytes can stand for the longest match, and nothing does better. */
export const MAX_EXPANSION = MAX_MATCH / 3;

/** Compressing hashes and compares at every position, which takes as long as this many copies. */
export const COPIES_PER_COMPRESSED_BYTE = 30;

/** Makes the choices that Redis's liblzf makes, so that the same value gives the same bytes. */
export class LzfCompressor {
  /** Where each three-byte sequence was last seen, counted from the first input of all. */
  private readonly seen = new Int32Array(HASH_SLOTS);
  /** Positions up to here belong to earlier inputs, which spares clearing the table for each. */
  private base = 0;

  /** Returns the compressed length, or 0 if that would not fit in `room`, which `output` exceeds. */
  compress(input: Uint8Array, length: number, output: Uint8Array, room: number): number {
    const { seen } = this;
    const base = this.claim(length);
    let at = 0;
    let literals = 0;
    // The byte before a run of literals is set aside for their count.
    let out = 1;
    for (; at < length - TAIL && out + TAIL < room;) {
      const slot = slotOf(input, at);
      const earlier = seen[slot] - base;
      seen[slot] = base + at;
      const near = earlier > 0 && at - earlier <= MAX_DISTANCE;
      const matched = near ? matchLength(input, earlier, at, length) : 0;
      if (matched < MIN_MATCH) {
        output[out++] = input[at++];
        if (++literals < MAX_LITERALS) continue;
        out = closeRun(output, out, literals) + 1;
      } else {
        out = writeMatch(output, closeRun(output, out, literals), at - earlier, matched) + 1;
        at += matched;
        // Only the last two positions of a match are remembered.
        if (at < length - TAIL) {
          seen[slotOf(input, at - 2)] = base + at - 2;
          seen[slotOf(input, at - 1)] = base + at - 1;
        }
      }
      literals = 0;
    }
    if (out + TAIL >= room) return 0;
    while (at < length) {
      output[out++] = input[at++];
      if (++literals < MAX_LITERALS) continue;
      out = closeRun(output, out, literals) + 1;
      literals = 0;
    }
    return closeRun(output, out, literals);
  }

  private claim(length: number): number {
    if (this.base + length > 0x3fff_ffff) {
      this.seen.fill(0);
      this.base = 0;
    }
    this.base += length;
    return this.base - length;
  }
}

/**
 * Expands `input` from `start` to `end` into the first `length` bytes of `output`, and says whether
 * it filled them exactly. If not, `output` holds as much as could be made.
 */
export function expandLzf(
  input: Uint8Array,
  start: number,
  end: number,
  output: Uint8Array,
  length: number,
): boolean {
  let at = start;
  let out = 0;
  while (at < end && out < length) {
    const control = input[at++];
    if (control < MAX_LITERALS) {
      for (let left = control; left >= 0; left--) output[out++] = input[at++];
      continue;
    }
    let count = control >> 5;
    if (count === LONG_MATCH) count += input[at++];
    let from = out - ((control & 0x1f) << 8) - input[at++] - 1;
    if (at > end || from < 0) return false;
    // Byte by byte, because a copy that overlaps its source is how a run is spelled.
    for (let left = count + 2; left > 0; left--) output[out++] = output[from++];
  }
  return at === end && out === length;
}

function slotOf(input: Uint8Array, at: number): number {
  const three = (input[at] << 16) | (input[at + 1] << 8) | input[at + 2];
  return ((three >> 8) - three * 5) & (HASH_SLOTS - 1);
}

function matchLength(input: Uint8Array, earlier: number, at: number, end: number): number {
  const left = end - at - TAIL;
  // liblzf compares in an unrolled block once more than 16 bytes are left, and may reach 19.
  const limit = left > 16 ? Math.min(Math.max(left, 19), MAX_MATCH) : Math.max(left, MIN_MATCH);
  let length = 0;
  while (length < limit && input[earlier + length] === input[at + length]) length++;
  return length;
}

/** Fills in the count before a run of literals, or takes that byte back if there were none. */
function closeRun(output: Uint8Array, out: number, literals: number): number {
  if (literals === 0) return out - 1;
  output[out - literals - 1] = literals - 1;
  return out;
}

function writeMatch(output: Uint8Array, out: number, distance: number, length: number): number {
  const count = length - 2;
  output[out++] = (Math.min(count, LONG_MATCH) << 5) | ((distance - 1) >> 8);
  if (count >= LONG_MATCH) output[out++] = count - LONG_MATCH;
  output[out++] = distance - 1;
  return out;
}
