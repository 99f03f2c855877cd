import type { Bytes } from "../bytes";
import { Murmur64 } from "../murmur";

const SEED_HIGH = 0xc6a4a793;
const SEED_LOW = 0x5bd1e995;

/**
 * The bits that belong to one item. Two hashes a and b stand in for any number of them: the i-th is
 * a + i·b, which spreads as well as a hash of its own would. RedisBloom: bloom_calc_hash64, bloom.c.
 */
export class ItemHashes {
  private readonly a = new Murmur64();
  private readonly b = new Murmur64();

  of(item: Bytes): this {
    const { high, low } = this.a.hash(item, SEED_HIGH, SEED_LOW);
    this.b.hash(item, high, low);
    return this;
  }

  /** (a + i·b) mod 2^64 mod `bits`, in steps that are small enough for a double to keep exact. */
  position(i: number, bits: number): number {
    const { a, b } = this;
    const lowSum = a.low + i * b.low;
    const high = (a.high + i * b.high + Math.floor(lowSum / 2 ** 32)) >>> 0;
    const upper = remainder(high * 0x10000 + (lowSum >>> 16), bits);
    return remainder(upper * 0x10000 + (lowSum & 0xffff), bits);
  }
}

/** On numbers past 32 bits, `%` is several times slower. */
function remainder(dividend: number, divisor: number): number {
  return dividend - Math.floor(dividend / divisor) * divisor;
}
