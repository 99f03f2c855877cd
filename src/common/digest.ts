import type { Bytes } from "./bytes";

const TWO_TO_32 = 0x1_0000_0000;

/** A fast running 64-bit checksum that tells runs apart. Not cryptographic. */
export class Digest {
  high = 0x243f6a88;
  low = 0x13198a2e;

  addBytes(bytes: Bytes): this {
    this.addWord(bytes.length);
    for (let i = 0; i < bytes.length; i++) this.addWord(bytes.charCodeAt(i));
    return this;
  }

  addInteger(value: number): this {
    this.addWord(value | 0);
    this.addWord((value / TWO_TO_32) | 0);
    return this;
  }

  hex(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }

  private addWord(word: number): void {
    const low = Math.imul(this.low ^ word, 0x9e3779b1);
    this.low = ((low ^ (low >>> 15)) + this.high) | 0;
    const high = Math.imul(this.high ^ low, 0x85ebca6b);
    this.high = high ^ (high >>> 13);
  }
}
