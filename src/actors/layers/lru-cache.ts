import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";

interface Entry {
  readonly value: Bytes;
  readonly expiresAt: Nanos;
}

/** Entries that expire, of which the least recently used goes when there are too many. */
export class LruCache {
  /** A Map keeps the order of insertion, so the first is the least recently used. */
  private readonly entries = new Map<number, Entry>();

  constructor(private readonly capacity: () => number) {}

  /** For observers: it does not count as a use. */
  peek(id: number, now: Nanos): Bytes | null {
    const entry = this.entries.get(id);
    return entry && now < entry.expiresAt ? entry.value : null;
  }

  get(id: number, now: Nanos): Bytes | null {
    const entry = this.entries.get(id);
    this.entries.delete(id);
    if (!entry || now >= entry.expiresAt) return null;
    this.entries.set(id, entry);
    return entry.value;
  }

  set(id: number, value: Bytes, expiresAt: Nanos): void {
    const { entries } = this;
    entries.delete(id);
    entries.set(id, { value, expiresAt });
    for (const oldest of entries.keys()) {
      if (entries.size <= this.capacity()) return;
      entries.delete(oldest);
    }
  }

  delete(id: number): void {
    this.entries.delete(id);
  }
}
