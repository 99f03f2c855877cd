import { ln } from "../../../common/maths";
import type { ItemHashes } from "./hashes";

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

/** One array of bits. Bit 0 is the lowest of byte 0, which is the opposite of SETBIT's order. */
export class SubFilter {
  /** The bits that hashes can land on. */
  readonly range: number;

  constructor(
    readonly sizing: Sizing,
    public items = 0,
    readonly array: Uint8Array = new Uint8Array(sizing.bits / 8),
  ) {
    this.range = sizing.log2Bits > 0 ? 2 ** sizing.log2Bits : sizing.bits;
  }

  get isFull(): boolean {
    return this.items >= this.sizing.capacity;
  }

  isSet(position: number): boolean {
    return (this.array[position >>> 3] & (1 << (position & 7))) !== 0;
  }

  /** One 0 proves that the item was never added. All 1s prove nothing: others may have set them. */
  mayHold(item: ItemHashes): boolean {
    for (let i = 0; i < this.sizing.hashes; i++) {
      if (!this.isSet(item.position(i, this.range))) return false;
    }
    return true;
  }

  /** `raised` collects the bits that were 0. */
  add(item: ItemHashes, raised?: number[]): void {
    for (let i = 0; i < this.sizing.hashes; i++) {
      const position = item.position(i, this.range);
      if (raised && !this.isSet(position)) raised.push(position);
      this.array[position >>> 3] |= 1 << (position & 7);
    }
    this.items++;
  }
}
