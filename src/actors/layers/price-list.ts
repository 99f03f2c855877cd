import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { RowChange } from "../app/database";

/** For each product. More than can be replaced while a copy lives through every layer's TTL. */
const OLD_PRICES_KEPT = 500;

const firstPrice = (id: number): number => 10 + ((id * 37) % 40);

/** The truth, which no cache knows. Each write raises a price by one, so a price names a version. */
export class PriceList {
  private readonly proposed = new Map<number, number>();
  private readonly committed = new Map<number, Bytes>();
  private readonly replacedAt = new Map<number, Map<Bytes, Nanos>>();

  current(id: number): Bytes {
    return this.committed.get(id) ?? String(firstPrice(id));
  }

  next(id: number): Bytes {
    const price = (this.proposed.get(id) ?? firstPrice(id)) + 1;
    this.proposed.set(id, price);
    return String(price);
  }

  commit({ id, row, committedAt }: RowChange): void {
    const old = this.replacedAt.get(id) ?? new Map<Bytes, Nanos>();
    this.replacedAt.set(id, old.set(this.current(id), committedAt));
    if (old.size > OLD_PRICES_KEPT) old.delete(old.keys().next().value as Bytes);
    this.committed.set(id, row);
  }

  /**
   * How long before `time` a price was replaced, or undefined if it still held. A price that the
   * database never had, as typed into Redis by hand, is stale with an age of 0.
   */
  staleFor(id: number, price: Bytes, time: Nanos): Nanos | undefined {
    if (price === this.current(id)) return undefined;
    const age = time - (this.replacedAt.get(id)?.get(price) ?? time);
    return age >= 0 ? age : undefined;
  }
}
