import type { Bytes } from "../../common/bytes";
import { matchesGlob } from "../../common/glob";
import type { Dict, Entry } from "../structures/dict";
import { compareNames } from "./name-order";

/** A dict up to this size is read whole and sorted by name. */
const MAX_SORTED = 10_000;
/** So are this many matches from a larger one. */
const MAX_SORTED_MATCHES = 2000;
const BLOCKS = 8192;
/** Entries and buckets read in one update, which keeps it to about a millisecond. */
const READS_PER_UPDATE = 13_000;
/** Testing a name costs about as much as this many reads. */
const SEARCH_COST = 2.5;
const NOTHING: readonly Bytes[] = [];

/**
 * Numbers the keys of a dict that match a search, without touching the dict. A large dict is read a
 * few blocks at a time. A key's block and its place there come from its hash and not from its
 * bucket, so a rehash moves no row.
 */
export class DictIndex {
  /** The matches found so far. */
  count = 0;
  private readonly blocks: (readonly Bytes[])[];
  private readonly isGlob: boolean;
  private byName: readonly Bytes[] | undefined;
  private hashSum = 0;
  private version = "";
  private swept = 0;
  private sweepUntil = 0;

  private constructor(
    private readonly dict: Dict<unknown>,
    private readonly search: Bytes,
  ) {
    this.blocks = new Array<readonly Bytes[]>(blocksFor(dict)).fill(NOTHING);
    this.isGlob = /[*?[]/.test(search);
  }

  /** `search` is text that a key contains, or a glob that it matches. */
  static of(dict: Dict<unknown>, search: Bytes, previous: DictIndex | undefined): DictIndex {
    const fits = previous?.dict === dict && previous.blocks.length === blocksFor(dict);
    return fits && previous.search === search ? previous : new DictIndex(dict, search);
  }

  /** The share of the dict that has been read at least once. */
  get progress(): number {
    return Math.min(1, this.swept / this.blocks.length);
  }

  /** False while further updates may change the rows. */
  get settled(): boolean {
    return this.swept >= this.sweepUntil;
  }

  get sorted(): boolean {
    return this.blocks.length === 1 || (this.progress === 1 && this.count <= MAX_SORTED_MATCHES);
  }

  /** `changes` must grow whenever keys come or go. The `latest` of them are looked at first. */
  update(changes: number, latest: readonly Bytes[]): void {
    const { blocks } = this;
    const version = `${changes} ${this.dict.size}`;
    let budget = READS_PER_UPDATE;
    if (version !== this.version) {
      this.version = version;
      this.sweepUntil = this.swept + blocks.length;
      if (blocks.length > 1) for (const key of latest) budget -= this.read(this.blockOf(key));
    }
    while (!this.settled && budget > 0) budget -= this.read(this.swept++ % blocks.length);
  }

  window(start: number, count: number): Entry<unknown>[] {
    const keys = this.keys(start, count);
    const entries = keys.map((key) => this.dict.peek(key));
    if (entries.every((entry) => entry !== undefined)) return entries;
    // The sweep has not yet noticed that these have gone.
    const stale = new Set(keys.filter((_, row) => !entries[row]).map((key) => this.blockOf(key)));
    for (const block of stale) this.read(block);
    return this.keys(start, count).flatMap((key) => this.dict.peek(key) ?? []);
  }

  rowOf(key: Bytes): number | undefined {
    const home = this.sorted ? 0 : this.blockOf(key);
    const { runs } = this;
    let row = runs[home].indexOf(key);
    if (row < 0) return undefined;
    for (let block = 0; block < home; block++) row += runs[block].length;
    return row;
  }

  /** The rows, in consecutive pieces. */
  private get runs(): readonly (readonly Bytes[])[] {
    if (this.blocks.length === 1 || !this.sorted) return this.blocks;
    return [(this.byName ??= this.blocks.flat().sort(compareNames))];
  }

  private keys(start: number, count: number): Bytes[] {
    const keys: Bytes[] = [];
    let skip = start;
    for (const run of this.runs) {
      if (skip < run.length) keys.push(...run.slice(skip, skip + count - keys.length));
      if (keys.length === count) break;
      skip = Math.max(0, skip - run.length);
    }
    return keys;
  }

  private blockOf(key: Bytes): number {
    return this.dict.environment.hash.of(key) & (this.blocks.length - 1);
  }

  private matches(key: Bytes): boolean {
    const { search } = this;
    return search === "" || (this.isGlob && matchesGlob(search, key)) || key.includes(search);
  }

  /** Returns its cost, in reads. */
  private read(block: number): number {
    const { table, target = [] } = this.dict;
    const stride = this.blocks.length;
    const found: Entry<unknown>[] = [];
    let reads = 1;
    for (const buckets of [table, target]) {
      for (let at = block & (buckets.length - 1); at < buckets.length; at += stride, reads++) {
        for (let entry = buckets[at]; entry; entry = entry.next, reads++) {
          if ((entry.hash & (stride - 1)) === block && this.matches(entry.key)) found.push(entry);
        }
      }
    }
    const before = this.blocks[block];
    const after = stride === 1 ? this.sortByName(found, before) : sortByHash(found);
    if (after.length !== before.length || after.some((key, row) => key !== before[row])) {
      this.count += after.length - before.length;
      this.blocks[block] = after;
      this.byName = undefined;
    }
    return (this.search === "" ? reads : SEARCH_COST * reads) + 2 * found.length;
  }

  /** Starts from the last order, since sorting what is nearly sorted takes one pass. */
  private sortByName(found: readonly Entry<unknown>[], before: readonly Bytes[]): readonly Bytes[] {
    const hashSum = found.reduce((sum, { hash }) => sum + hash, 0);
    if (hashSum === this.hashSum && found.length === before.length) return before;
    this.hashSum = hashSum;
    const added = new Set(found.map(({ key }) => key));
    const kept = before.filter((key) => added.delete(key));
    return [...kept, ...added].sort(compareNames);
  }
}

function blocksFor({ size }: Dict<unknown>): number {
  return size <= MAX_SORTED ? 1 : BLOCKS;
}

function sortByHash(entries: Entry<unknown>[]): Bytes[] {
  return entries
    .sort((a, b) => a.hash - b.hash || compareNames(a.key, b.key))
    .map(({ key }) => key);
}
