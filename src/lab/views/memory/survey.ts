import type { Database } from "../../../engine/keyspace/database";
import type { Value } from "../../../engine/keyspace/value";
import type { Server } from "../../../engine/server/server";
import {
  OBJECT_HEADER_BYTES,
  POINTER_BYTES,
  sdsAllocated,
} from "../../../engine/structures/allocation";
import { DICT_ENTRY_BYTES, type Dict, type Entry } from "../../../engine/structures/dict";
import { type Prefix, PrefixTree } from "./prefix-tree";
import type { WeighedKey } from "./tally";
import { traitsOf } from "./traits";

const KEYS_PER_SLICE = 4000;
const BUCKETS_PER_BLOCK = 256;
/** Passing this many buckets costs about as much as weighing one key. */
const BUCKETS_PER_KEY = 32;

/**
 * One pass over every key, a slice at a time, that leaves the server untouched. Keys are taken in
 * blocks by their hash, so a rehash between two slices makes it miss none and count none twice.
 */
export class Survey {
  /** By the number of the database. */
  readonly roots = new Map<number, Prefix>();
  done = false;
  private weighed = 0;
  readonly expected: number;
  private readonly blocks: Generator<number, void>;

  constructor(
    readonly server: Server,
    readonly version: string,
  ) {
    this.expected = server.keyCount;
    this.blocks = this.walk();
  }

  get progress(): number {
    return this.done ? 1 : Math.min(0.99, this.weighed / this.expected);
  }

  /** The data has changed so much, as by FLUSHALL, that this picture would mislead. */
  get isOutgrown(): boolean {
    const keys = this.server.keyCount;
    return keys > 2 * this.expected || 2 * keys < this.expected;
  }

  advance(): void {
    for (let budget = KEYS_PER_SLICE; budget > 0 && !this.done;) {
      const next = this.blocks.next();
      if (next.done) this.done = true;
      else budget -= next.value;
    }
  }

  /** Yields the cost of each block, in keys. */
  private *walk(): Generator<number, void> {
    for (const db of this.server.databases) {
      if (db.values.size === 0) continue;
      const tree = new PrefixTree();
      this.roots.set(db.id, tree.root);
      const widest = Math.max(db.values.table.length, db.values.target?.length ?? 0);
      const blocks = Math.max(1, widest / BUCKETS_PER_BLOCK);
      for (let block = 0; block < blocks; block++) {
        const entries = entriesOfBlock(db.values, block, blocks);
        for (const entry of entries) {
          const expires = db.deadlines.peek(entry.key) !== undefined;
          const key = weigh(db, entry, expires);
          tree.add(key, traitsOf(key, expires));
        }
        this.weighed += entries.length;
        yield entries.length + BUCKETS_PER_BLOCK / BUCKETS_PER_KEY;
      }
      tree.finish();
    }
  }
}

function entriesOfBlock(dict: Dict<Value>, block: number, blocks: number): Entry<Value>[] {
  const entries: Entry<Value>[] = [];
  for (const table of [dict.table, dict.target ?? []]) {
    for (let at = block & (table.length - 1); at < table.length; at += blocks) {
      for (let entry = table[at]; entry; entry = entry.next) {
        if ((entry.hash & (blocks - 1)) === block) entries.push(entry);
      }
    }
  }
  return entries;
}

function weigh(db: Database, { key, value }: Entry<Value>, expires: boolean): WeighedKey {
  const { bytes, type, length } = value;
  const header = Math.min(bytes, OBJECT_HEADER_BYTES);
  const names = sdsAllocated(key.length);
  const values = bytes - header;
  const overhead = header + placeIn(db.values) + (expires ? placeIn(db.deadlines) : 0);
  return { name: key, type, length, names, values, overhead, bytes: names + values + overhead };
}

/** An entry, and its share of the buckets. */
function placeIn({ buckets, size }: Dict<unknown>): number {
  return DICT_ENTRY_BYTES + (buckets * POINTER_BYTES) / size;
}
