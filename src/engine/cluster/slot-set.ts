import { type Bytes, copyInto, fromArray } from "../../common/bytes";
import { SLOT_COUNT } from "../../common/key-slot";

/** Every bus message carries such a bitmap, which is why there are no more slots than this. */
export const BITMAP_BYTES = SLOT_COUNT / 8;

export type SlotRange = readonly [first: number, last: number];

export class SlotSet {
  size = 0;
  private readonly bits = new Uint8Array(BITMAP_BYTES);
  private cachedBitmap: Bytes | undefined = undefined;
  private cachedRanges: SlotRange[] | undefined = undefined;

  static fromBitmap(bitmap: Bytes): SlotSet {
    const set = new SlotSet();
    copyInto(set.bits, 0, bitmap);
    for (const [first, last] of set.ranges) set.size += last - first + 1;
    return set;
  }

  /** As the bus carries it. */
  get bitmap(): Bytes {
    return (this.cachedBitmap ??= fromArray(this.bits));
  }

  get ranges(): readonly SlotRange[] {
    return (this.cachedRanges ??= this.findRanges());
  }

  has(slot: number): boolean {
    return (this.bits[slot >> 3] & (1 << (slot & 7))) !== 0;
  }

  add(slot: number): void {
    if (!this.has(slot)) this.flip(slot, 1);
  }

  delete(slot: number): void {
    if (this.has(slot)) this.flip(slot, -1);
  }

  /** A copy, so the set may change meanwhile. */
  toArray(): number[] {
    const slots: number[] = [];
    for (const [first, last] of this.ranges) {
      for (let slot = first; slot <= last; slot++) slots.push(slot);
    }
    return slots;
  }

  private flip(slot: number, growth: number): void {
    this.bits[slot >> 3] ^= 1 << (slot & 7);
    this.size += growth;
    this.cachedBitmap = this.cachedRanges = undefined;
  }

  private findRanges(): SlotRange[] {
    const ranges: [number, number][] = [];
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      // Nearly every byte is all one way, and is passed in one step.
      const [first, byte] = [slot, this.bits[slot >> 3]];
      if (byte === 0 || byte === 0xff) slot |= 7;
      if (!this.has(slot)) continue;
      const last = ranges.at(-1);
      if (last?.[1] === first - 1) last[1] = slot;
      else ranges.push([first, slot]);
    }
    return ranges;
  }
}
