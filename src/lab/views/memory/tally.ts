import type { Bytes } from "../../../common/bytes";
import type { ValueType } from "../../../engine/keyspace/value";

const KEYS_KEPT = 12;

/** The three add up to the keys' share of `used_memory`. */
export interface Cost {
  readonly names: number;
  readonly values: number;
  /** Object headers, and the entries and buckets of the database's two tables. */
  readonly overhead: number;
}

export interface WeighedKey extends Cost {
  readonly name: Bytes;
  readonly type: ValueType;
  /** Bytes in a string, elements in the rest. */
  readonly length: number;
  readonly bytes: number;
}

/** What some keys take together, and the heaviest few of them. */
export class Tally implements Cost {
  keys = 0;
  names = 0;
  values = 0;
  overhead = 0;
  /** Heaviest first. */
  readonly heaviest: WeighedKey[] = [];

  get bytes(): number {
    return this.names + this.values + this.overhead;
  }

  add(key: WeighedKey): void {
    this.grow(1, key);
    this.consider(key);
  }

  absorb(other: Tally): this {
    this.grow(other.keys, other);
    for (const key of other.heaviest) this.consider(key);
    return this;
  }

  private grow(keys: number, { names, values, overhead }: Cost): void {
    this.keys += keys;
    this.names += names;
    this.values += values;
    this.overhead += overhead;
  }

  private consider(key: WeighedKey): void {
    const { heaviest } = this;
    if (heaviest.length === KEYS_KEPT && key.bytes <= heaviest[KEYS_KEPT - 1].bytes) return;
    const at = heaviest.findIndex(({ bytes }) => bytes < key.bytes);
    heaviest.splice(at < 0 ? heaviest.length : at, 0, key);
    heaviest.splice(KEYS_KEPT);
  }
}
