import { exp, ln, pow } from "../maths";

// As RedisBloom rounds them, which decides a size that falls near a whole number.
const LN2 = 0.693147180559945;
const LN2_SQUARED = 0.480453013918201;

export interface Sizing {
  readonly capacity: number;
  /** The share of absent items that it lets through when it is full. */
  readonly errorRate: number;
  readonly bitsPerItem: number;
  readonly hashes: number;
  readonly bits: number;
  /** If not 0, only the first 2^this bits are used, as in filters that early RedisBloom saved. */
  readonly log2Bits: number;
}

/**
 * The fewest bits that hold `capacity` items at `errorRate`: each tenfold drop in errors costs 4.8
 * bits an item, however long the items are. RedisBloom: bloom_init, bloom.c.
 */
export function sizeFor(capacity: number, errorRate: number): Sizing {
  const bitsPerItem = -ln(errorRate) / LN2_SQUARED;
  const bits = 64 * Math.ceil(Math.max(1, Math.floor(capacity * bitsPerItem)) / 64);
  return { capacity, errorRate, bitsPerItem, hashes: bestHashes(bitsPerItem), bits, log2Bits: 0 };
}

/** More hashes are more chances to meet a 0, but set more bits. The best number leaves half set. */
export function bestHashes(bitsPerItem: number): number {
  return Math.ceil(LN2 * bitsPerItem);
}

/**
 * After n items, a bit is still 0 with chance e^(-kn/m), and a stranger passes only if none of its
 * k bits is. Parts fill one after another, and a stranger needs to pass just one of them.
 */
export function expectedErrorRate(parts: readonly Sizing[], items: number): number {
  let rate = 0;
  let left = items;
  for (const [index, { capacity, hashes, bits }] of parts.entries()) {
    const held = index === parts.length - 1 ? left : Math.min(left, capacity);
    rate += (1 - rate) * pow(1 - exp((-hashes * held) / bits), hashes);
    left -= held;
  }
  return rate;
}
