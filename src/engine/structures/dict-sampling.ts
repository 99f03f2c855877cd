import { Work } from "../work";
import { type Dict, type Entry, visitChain } from "./dict";

const FAIR_SAMPLE_SIZE = 15;
const BUCKETS_PER_WANTED_ENTRY = 10;
const MIN_EMPTY_RUN = 5;

/**
 * Picking a bucket and then an entry favours entries in short chains. Picking from a run of
 * neighbouring buckets evens that out. The dict must not be empty. Redis: dictGetFairRandomKey.
 */
export function randomEntry<Value>(dict: Dict<Value>): Entry<Value> {
  for (;;) {
    const sample = sampleEntries(dict, FAIR_SAMPLE_SIZE);
    if (sample.length > 0) return sample[dict.environment.random.below(sample.length)];
  }
}

/** A bucket, then one of its entries. The dict must not be empty. Redis: dictGetRandomKey. */
export function roughlyRandomEntry<Value>(dict: Dict<Value>): Entry<Value> {
  const { random, meter } = dict.environment;
  dict.rehash(1);
  const { table, target = [] } = dict;
  const moved = dict.target ? dict.rehashIndex : 0;
  const chain: Entry<Value>[] = [];
  while (chain.length === 0) {
    const bucket = moved + random.below(dict.buckets - moved);
    const head = bucket < table.length ? table[bucket] : target[bucket - table.length];
    visitChain(head, (entry) => void chain.push(entry));
    meter.charge(Work.Node);
  }
  return chain[random.below(chain.length)];
}

/** At most `wanted` entries. The last chain can overshoot, and then chance decides which stay. */
export function someEntries<Value>(dict: Dict<Value>, wanted: number): Entry<Value>[] {
  const { random, meter } = dict.environment;
  const sample = sampleEntries(dict, wanted);
  while (sample.length > wanted) {
    sample[random.below(sample.length)] = sample[sample.length - 1];
    sample.pop();
  }
  meter.chargeEntries(sample.length, dict.size);
  return sample;
}

/**
 * About `wanted` entries from consecutive buckets: cheap, but neither uniform nor sure to be
 * complete or free of repeats. Redis: dictGetSomeKeys, dict.c.
 */
function sampleEntries<Value>(dict: Dict<Value>, wanted: number): Entry<Value>[] {
  const { random, meter } = dict.environment;
  const count = Math.min(wanted, dict.size);
  dict.rehash(count);
  const { table, target = [] } = dict;
  const span = Math.max(table.length, target.length);
  const sample: Entry<Value>[] = [];
  const collect = (entry: Entry<Value>): void => void sample.push(entry);
  let bucket = random.below(span);
  let emptyRun = 0;
  for (let left = count * BUCKETS_PER_WANTED_ENTRY; left > 0 && sample.length < count; left--) {
    const before = sample.length;
    if (bucket < table.length) visitChain(table[bucket], collect);
    if (bucket < target.length) visitChain(target[bucket], collect);
    emptyRun = sample.length === before ? emptyRun + 1 : 0;
    if (emptyRun >= MIN_EMPTY_RUN && emptyRun > count) {
      bucket = random.below(span);
      emptyRun = 0;
    }
    bucket = (bucket + 1) % span;
  }
  meter.charge(Work.Node, sample.length);
  return sample;
}
