import type { Nanos } from "../../common/time";

const KEPT = 300;

/** Stale reads of one product with no fresh read between them. */
export interface Spell {
  readonly from: Nanos;
  readonly to: Nanos;
}

export interface ProductLog {
  readonly id: number;
  readonly changes: Nanos[];
  readonly spells: Spell[];
}

/** For each product, the latest times when its price changed and when readers got an old one. */
export class StaleLog {
  readonly products: readonly ProductLog[];
  longestSpell: Nanos = 0;
  private readonly inSpell: boolean[] = [];

  /** A product is named by its place in `ids`. */
  constructor(ids: readonly number[]) {
    this.products = ids.map((id) => ({ id, changes: [], spells: [] }));
  }

  noteChange(product: number, now: Nanos): void {
    const { changes } = this.products[product];
    if (changes.push(now) > KEPT) changes.shift();
  }

  noteRead(product: number, now: Nanos, stale: boolean): void {
    const { spells } = this.products[product];
    if (stale) {
      const from = (this.inSpell[product] ? spells.pop()?.from : undefined) ?? now;
      if (spells.push({ from, to: now }) > KEPT) spells.shift();
      this.longestSpell = Math.max(this.longestSpell, now - from);
    }
    this.inSpell[product] = stale;
  }
}
