import { type Bytes, copyInto } from "../../common/bytes";
import type { Nanos } from "../../common/time";

const FIRST_CAPACITY = 64;
const CHUNK_BYTES = 64 * 1024;
/** Up to this, a loop is quicker than making a view to copy from. */
const SHORT_COPY = 64;

/** A file's bytes, and the CPU time that Redis would take to make them. */
export interface Encoded {
  readonly chunks: Uint8Array[];
  readonly workTime: Nanos;
}

/** Gathers a file in pieces, so that growing it never copies what is already there. */
export class ChunkWriter {
  private readonly full: Uint8Array[] = [];
  private chunk = new Uint8Array(FIRST_CAPACITY);
  private used = 0;

  /** All that has been written so far. */
  get chunks(): Uint8Array[] {
    return this.used === 0 ? [...this.full] : [...this.full, this.chunk.subarray(0, this.used)];
  }

  get size(): number {
    return this.full.length * CHUNK_BYTES + this.used;
  }

  /** Takes the low eight bits. */
  byte(value: number): void {
    if (this.used === this.chunk.length) this.makeRoom();
    this.chunk[this.used++] = value;
  }

  bytes(bytes: Bytes): void {
    for (let from = 0; from < bytes.length;) {
      const count = this.reserve(bytes.length - from);
      const part = count === bytes.length ? bytes : bytes.slice(from, from + count);
      copyInto(this.chunk, this.used, part);
      this.used += count;
      from += count;
    }
  }

  array(array: Uint8Array, length = array.length): void {
    for (let from = 0; from < length;) {
      const count = this.reserve(length - from);
      const { chunk, used } = this;
      if (count > SHORT_COPY) chunk.set(array.subarray(from, from + count), used);
      else for (let i = 0; i < count; i++) chunk[used + i] = array[from + i];
      this.used += count;
      from += count;
    }
  }

  /** Says how many of the bytes wanted fit in the current chunk, which is at least one. */
  private reserve(wanted: number): number {
    if (this.used === this.chunk.length) this.makeRoom();
    return Math.min(wanted, this.chunk.length - this.used);
  }

  /** The first chunk starts small and grows, since most values that DUMP writes are small. */
  private makeRoom(): void {
    const { chunk } = this;
    this.chunk = new Uint8Array(Math.min(4 * chunk.length, CHUNK_BYTES));
    if (chunk.length < CHUNK_BYTES) {
      this.chunk.set(chunk);
    } else {
      this.full.push(chunk);
      this.used = 0;
    }
  }
}
