import { ItemHashes } from "../../../common/bloom/hashes";
import { sizeFor, type Sizing } from "../../../common/bloom/sizing";
import { CommandError } from "../../commands/errors";
import { type Element, type Encoding, Value, type ValueType } from "../../keyspace/value";
import { SubFilter } from "./sub-filter";

export const BLOOM_TYPE = "MBbloom--";

/** Each sub-filter errs half as often as the last, so p/2 + p/4 + ... stays below the p asked for. */
const TIGHTENING = 0.5;
const CHAIN_STRUCT_BYTES = 32;
const LINK_STRUCT_BYTES = 64;

/** How RedisBloom saves a filter's options. */
export const Option = { ExactSize: 1, SizeInBits: 2, Hash64: 4, NoScaling: 8 } as const;

export interface FilterPlan {
  readonly capacity: number;
  readonly errorRate: number;
  readonly expansion: number;
  readonly scales: boolean;
}

export function firstSizing({ capacity, errorRate, scales }: FilterPlan): Sizing {
  return sizeFor(capacity, scales ? errorRate * TIGHTENING : errorRate);
}

/** What BF.INFO and MEMORY USAGE count for a filter with these sub-filters. */
export function bytesFor(sizings: readonly Sizing[]): number {
  return sizings.reduce((sum, { bits }) => sum + LINK_STRUCT_BYTES + bits / 8, CHAIN_STRUCT_BYTES);
}

/**
 * A filter keeps no items, so it cannot rehash them into a larger array. It grows by adding another
 * array instead, and a lookup asks them all. RedisBloom: SBChain, sb.c.
 */
export class BloomFilter extends Value {
  /** Scratch space, for the item in hand. */
  readonly hashes = new ItemHashes();
  private size: number;
  private items: number;

  constructor(
    /** Oldest first. Only the last takes new items. */
    readonly subFilters: SubFilter[],
    readonly expansion: number,
    readonly options: number,
  ) {
    super();
    this.size = bytesFor(subFilters.map(({ sizing }) => sizing));
    this.items = subFilters.reduce((sum, { items }) => sum + items, 0);
  }

  static create(plan: FilterPlan): BloomFilter {
    const options = Option.ExactSize | Option.Hash64 | (plan.scales ? 0 : Option.NoScaling);
    return new BloomFilter([new SubFilter(firstSizing(plan))], plan.expansion, options);
  }

  get type(): ValueType {
    return BLOOM_TYPE;
  }

  get encoding(): Encoding {
    return "raw";
  }

  /** A new item that the filter mistook for an old one is not counted. */
  get length(): number {
    return this.items;
  }

  get bytes(): number {
    return this.size;
  }

  get freeEffort(): number {
    return 1;
  }

  get scales(): boolean {
    return (this.options & Option.NoScaling) === 0;
  }

  get capacity(): number {
    return this.subFilters.reduce((sum, { sizing }) => sum + sizing.capacity, 0);
  }

  get newest(): SubFilter {
    return this.subFilters[this.subFilters.length - 1];
  }

  /** Newest first, since that one is the largest. */
  mayHold(item: ItemHashes): boolean {
    for (let at = this.subFilters.length - 1; at >= 0; at--) {
      if (this.subFilters[at].mayHold(item)) return true;
    }
    return false;
  }

  add(item: ItemHashes, raised?: number[]): void {
    this.newest.add(item, raised);
    this.items++;
  }

  /** Undefined once the error rate is too small to halve. */
  nextSizing(): Sizing | undefined {
    const capacity = this.newest.sizing.capacity * this.expansion;
    const errorRate = this.newest.sizing.errorRate * TIGHTENING;
    return capacity > 0 && errorRate > 0 ? sizeFor(capacity, errorRate) : undefined;
  }

  grow(sizing: Sizing): void {
    this.subFilters.push(new SubFilter(sizing));
    this.size += LINK_STRUCT_BYTES + sizing.bits / 8;
  }

  /** RedisBloom gives Redis no way to copy its values. */
  copy(): never {
    throw new CommandError("ERR not supported for this module key");
  }

  elements(): Element[] {
    return [];
  }
}
