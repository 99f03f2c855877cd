import { bestHashes, type Sizing } from "../../../common/bloom/sizing";
import { Option } from "./filter";

const KNOWN_OPTIONS = Option.ExactSize | Option.SizeInBits | Option.Hash64 | Option.NoScaling;
/** What the smallest positive double, as an error rate, calls for. */
const MOST_HASHES = 1075;

/** All of a saved filter but its bits. */
export interface Outline {
  readonly items: number;
  readonly options: number;
  readonly expansion: number;
  readonly subFilters: readonly { readonly sizing: Sizing; readonly items: number }[];
}

/** Whether a filter can work as described. RedisBloom: bloom_validate_integrity, bloom.c. */
export function isSound({ items, options, expansion, subFilters }: Outline): boolean {
  return (
    subFilters.length > 0 &&
    options <= KNOWN_OPTIONS &&
    expansion < 2 ** 32 &&
    Number.isSafeInteger(items) &&
    items === subFilters.reduce((sum, subFilter) => sum + subFilter.items, 0) &&
    subFilters.every(({ sizing }) => isSoundSizing(sizing))
  );
}

/** The first RedisBloom hashed to 32 bits, and its items would all seem absent here. */
export function hashesTo64Bits({ options }: Pick<Outline, "options">): boolean {
  return (options & Option.Hash64) !== 0;
}

function isSoundSizing(sizing: Sizing): boolean {
  const { capacity, errorRate, bitsPerItem, hashes, bits, log2Bits } = sizing;
  const soundHashes = hashes === bestHashes(bitsPerItem) && hashes >= 1 && hashes <= MOST_HASHES;
  const soundCapacity = capacity > 0 && Number.isSafeInteger(capacity);
  const soundBits = bits % 8 === 0 && bits >= 2 ** log2Bits;
  return soundCapacity && errorRate > 0 && errorRate < 1 && soundHashes && soundBits;
}
