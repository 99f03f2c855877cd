// The sparse encoding: runs of equal registers, which is tiny while nearly all are zero.
//   00llllll            up to 64 zeros
//   01llllll llllllll   up to 16,384 zeros
//   1vvvvvll            up to 4 registers of one value, up to 32
import { HEADER_BYTES } from "./registers";

const LONG_ZEROS = 0x40;
const VALUE = 0x80;
const MAX_SHORT_ZEROS = 64;
const MAX_VALUE_RUN = 4;
export const MAX_SPARSE_VALUE = 32;

/** A place in the runs. Reading one register means walking past all those before it. */
export class RunCursor {
  at = HEADER_BYTES;
  /** The run's first register. */
  first = 0;

  constructor(public bytes: Uint8Array) {}

  get value(): number {
    const code = this.bytes[this.at];
    return code < VALUE ? 0 : ((code >> 2) & 0x1f) + 1;
  }

  get length(): number {
    return lengthAt(this.bytes, this.at);
  }

  /** In bytes. */
  get size(): number {
    return sizeAt(this.bytes, this.at);
  }

  /** Walks to the run that holds a register, or to `end`, and leaves `previous` one run behind. */
  seek(index: number, end: number, previous: RunCursor): void {
    const { bytes } = this;
    let { at, first } = previous;
    let [previousAt, previousFirst] = [at, first];
    for (let next; at < end && (next = first + lengthAt(bytes, at)) <= index; first = next) {
      previousAt = at;
      previousFirst = first;
      at += sizeAt(bytes, at);
    }
    previous.moveTo(previousAt, previousFirst);
    this.moveTo(at, first);
  }

  next(): this {
    this.first += this.length;
    this.at += this.size;
    return this;
  }

  moveTo(at: number, first: number): void {
    this.at = at;
    this.first = first;
  }
}

/** No bytes at all for a run of no registers. */
export function encodeRun(value: number, length: number): number[] {
  if (length === 0) return [];
  if (value > 0) return [VALUE | ((value - 1) << 2) | (length - 1)];
  if (length <= MAX_SHORT_ZEROS) return [length - 1];
  return [LONG_ZEROS | ((length - 1) >> 8), (length - 1) & 0xff];
}

/** One byte for two neighbours, if they are runs of the same value that fit in one. */
export function joinRuns(left: number, right: number): number | undefined {
  const length = (left & 3) + (right & 3) + 2;
  const joins = left >= VALUE && left >> 2 === right >> 2 && length <= MAX_VALUE_RUN;
  return joins ? (left & ~3) | (length - 1) : undefined;
}

function lengthAt(bytes: Uint8Array, at: number): number {
  const code = bytes[at];
  if (sizeAt(bytes, at) === 2) return (((code - LONG_ZEROS) << 8) | bytes[at + 1]) + 1;
  // The top bit picks the mask with no branch: zeros and values alternate too unevenly to predict.
  return (code & (0x3f >> ((code >> 7) << 2))) + 1;
}

function sizeAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] & (VALUE | LONG_ZEROS)) === LONG_ZEROS ? 2 : 1;
}
