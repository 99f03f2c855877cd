import { Random } from "../../src/common/random";

/** Seeded choices, for generating commands. */
export class Dice extends Random {
  /** Both ends included. */
  between(min: number, max: number) {
    return min + this.below(max - min + 1);
  }

  chance(probability: number) {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)];
  }

  /** Between `min` and `max` results of `make`. */
  many<Item>(min: number, max: number, make: () => Item) {
    return Array.from({ length: this.between(min, max) }, make);
  }

  /** The items or nothing, to spread into a command. */
  maybe<Item>(probability: number, ...items: Item[]) {
    return this.chance(probability) ? items : [];
  }

  /** Any bytes, NUL and CRLF included. */
  bytes(length: number) {
    return this.many(length, length, () => String.fromCharCode(this.below(256))).join("");
  }
}
