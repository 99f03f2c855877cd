import type { Bytes } from "../../common/bytes";

/** Far more than can change during one read. */
const PRICES_KEPT = 1000;

/**
 * The truth about one product, which no application could know. A price takes effect when the
 * database commits it or its writer is told that it is done, whichever comes first. A read is stale
 * if what it returns had already been replaced when the read began, so a read that merely overlaps
 * a write may return either price. No two writes may give the same price.
 */
export class PriceHistory {
  /** How many times the price has changed. */
  version = 0;
  /** A price that is still being written is newer than any other. */
  private readonly versions = new Map<Bytes | null, number>();

  constructor(public current: Bytes) {
    this.versions.set(current, 0);
  }

  propose(price: Bytes): void {
    const { versions } = this;
    versions.set(price, Infinity);
    if (versions.size < 2 * PRICES_KEPT) return;
    for (const old of [...versions.keys()].slice(0, PRICES_KEPT)) {
      if (old !== this.current) versions.delete(old);
    }
  }

  takeEffect(price: Bytes): void {
    if (this.versions.get(price) !== Infinity) return;
    this.versions.set(price, ++this.version);
    this.current = price;
  }

  /** `since` is the `version` when the read began. What nobody ever wrote counts as stale too. */
  isStale(price: Bytes | null, since: number): boolean {
    return (this.versions.get(price) ?? -1) < since;
  }
}
