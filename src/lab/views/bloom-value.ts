// A Bloom filter, as the keys panel draws it.
import type { BloomFilter } from "../../engine/modules/bloom/filter";

const SUB_FILTERS_SHOWN = 6;
const BITS_SHOWN = 192;

export interface SubFilterView {
  readonly ordinal: number;
  readonly items: number;
  readonly capacity: number;
  readonly bits: number;
  readonly hashes: number;
  /** The first bits, as zeros and ones. */
  readonly digits: string;
}

/** The newest sub-filters. */
export function viewSubFilters({ subFilters }: BloomFilter): SubFilterView[] {
  const skipped = Math.max(0, subFilters.length - SUB_FILTERS_SHOWN);
  return subFilters.slice(skipped).map((subFilter, index) => {
    const { capacity, bits, hashes } = subFilter.sizing;
    const length = Math.min(bits, BITS_SHOWN);
    const digits = Array.from({ length }, (_, bit) => (subFilter.isSet(bit) ? 1 : 0)).join("");
    return { ordinal: skipped + index + 1, items: subFilter.items, capacity, bits, hashes, digits };
  });
}
