import type { Bytes } from "../../../common/bytes";
import { keySlot } from "../../../common/key-slot";
import type { KeyListing } from "../../keyspace/database";

/** Without this second index, moving one slot would mean scanning every key. Redis: slotToKeyAddEntry. */
export class SlotKeys implements KeyListing {
  /** Only the slots that have keys. */
  readonly bySlot = new Map<number, Set<Bytes>>();

  in(slot: number): ReadonlySet<Bytes> {
    return this.bySlot.get(slot) ?? new Set();
  }

  /** The oldest first. */
  first(slot: number, count: number): Bytes[] {
    const keys: Bytes[] = [];
    for (const key of this.in(slot)) {
      if (keys.length >= count) break;
      keys.push(key);
    }
    return keys;
  }

  add(key: Bytes): void {
    const slot = keySlot(key);
    const keys = this.bySlot.get(slot);
    if (keys) keys.add(key);
    else this.bySlot.set(slot, new Set<Bytes>().add(key));
  }

  delete(key: Bytes): void {
    const slot = keySlot(key);
    const keys = this.bySlot.get(slot);
    if (keys?.delete(key) && keys.size === 0) this.bySlot.delete(slot);
  }

  clear(): void {
    this.bySlot.clear();
  }
}
