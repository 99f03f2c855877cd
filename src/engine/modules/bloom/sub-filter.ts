import type { ItemHashes } from "../../../common/bloom/hashes";
import type { Sizing } from "../../../common/bloom/sizing";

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
