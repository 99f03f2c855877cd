import { Digest } from "./digest";

const TWO_TO_32 = 0x1_0000_0000;
const WARM_UP_ROUNDS = 12;

/** A seeded stream of random numbers (the sfc32 generator), the same in every runtime. */
export class Random {
  private a: number;
  private b: number;
  private c = 0;
  private counter = 1;

  constructor(private readonly seed: number | string) {
    const { high, low } = new Digest().addBytes(String(seed));
    this.a = high;
    this.b = low;
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.uint32();
  }

  /** An independent stream, so that one subsystem's draws never shift another's. */
  stream(name: string): Random {
    return new Random(`${this.seed}/${name}`);
  }

  uint32(): number {
    const result = (((this.a + this.b) | 0) + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** In [0, 1). */
  fraction(): number {
    return this.uint32() / TWO_TO_32;
  }

  /** An integer in [0, bound). */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  hex(length: number): string {
    return Array.from({ length }, () => this.below(16).toString(16)).join("");
  }
}
