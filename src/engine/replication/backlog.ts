import type { Bytes } from "../../common/bytes";

export const BLOCK_BYTES = 16 * 1024;

/**
 * The end of the stream of writes. It is kept once, and each replica only has a place in it. One that
 * comes back can go on from its place for as long as that is still here. Redis: replBacklog.
 */
export class Backlog {
  /** The offset before the oldest byte. */
  start: number;
  /** All but the last are full, so an offset's block is found by division. */
  private readonly blocks: Bytes[] = [""];

  constructor(public end: number) {
    this.start = end;
  }

  get length(): number {
    return this.end - this.start;
  }

  /** Whether everything after `offset` is here. */
  reaches(offset: number): boolean {
    return offset >= this.start && offset <= this.end;
  }

  append(bytes: Bytes): void {
    const { blocks } = this;
    this.end += bytes.length;
    let last = blocks[blocks.length - 1] + bytes;
    for (; last.length >= BLOCK_BYTES; last = last.slice(BLOCK_BYTES)) {
      blocks[blocks.length - 1] = last.slice(0, BLOCK_BYTES);
      blocks.push("");
    }
    blocks[blocks.length - 1] = last;
  }

  /** What comes after `offset`, as far as the end of its block. */
  read(offset: number): Bytes {
    const at = offset - this.start;
    return this.blocks[Math.floor(at / BLOCK_BYTES)].slice(at % BLOCK_BYTES);
  }

  /** Drops the blocks that end by `offset`. */
  trim(offset: number): void {
    const count = Math.floor((offset - this.start) / BLOCK_BYTES);
    if (count <= 0) return;
    this.blocks.splice(0, count);
    this.start += count * BLOCK_BYTES;
  }
}
