import type { Bytes } from "../../common/bytes";
import { HARMLESS, LASTING, type Reading, type Verdict } from "../race/race";

const BRIEF = 1;
const BOUNDED = 2;

interface Aftermath {
  /** The one that took effect last. */
  readonly price: Bytes;
  readonly staleRead: Bytes | undefined;
  readonly database: Reading;
  /** Undefined where the strategy has none. */
  readonly cache: Reading | undefined;
  readonly marker: Reading | undefined;
}

/** How long readers will be given the wrong price, if nobody writes again. */
export function judgePrices({ price, staleRead, database, cache, marker }: Aftermath): Verdict {
  const verdict = (name: string, gravity: number, old?: Bytes | null): Verdict => {
    return { name, gravity, values: { price, old: old ?? "" } };
  };
  if (database.wrong) return verdict("lost", LASTING, database.value);
  if (cache?.wrong) {
    if (marker?.value === null) return verdict("untilRefresh", BRIEF, cache.value);
    if (cache.expires || marker?.expires) return verdict("untilTtl", BOUNDED, cache.value);
    return verdict("forever", LASTING, cache.value);
  }
  if (staleRead !== undefined) return verdict("moment", BRIEF, staleRead);
  return verdict("consistent", HARMLESS);
}
