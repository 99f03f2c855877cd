import type { ItemHashes } from "../../../common/bloom/hashes";
import type { Bytes } from "../../../common/bytes";
import type { Reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import { BloomFilter } from "../../modules/bloom/filter";
import type { Client } from "../../server/client";
import { admitData } from "../../server/data-limits";
import type { Server } from "../../server/server";
import { Work } from "../../work";
import { CommandError, enforceLimit } from "../errors";
import { keyAt } from "../key-specs";

export const READING = {
  since: "1.0.0",
  flags: ["readonly", "fast"],
  keys: [keyAt(1, "RO access")],
} as const;

export const WRITING = {
  since: "1.0.0",
  flags: ["write", "denyoom"],
  keys: [keyAt(1, "RW access update")],
} as const;

/** In a filter of this size, half of the probes miss the CPU's cache. */
const CACHED_BYTES = 4 * 1024 * 1024;
const YES: Reply = { kind: "boolean", value: true };
const NO: Reply = { kind: "boolean", value: false };

export function notFound(): CommandError {
  return new CommandError("ERR not found");
}

export function readFilter(db: Database, key: Bytes): BloomFilter {
  const filter = db.lookupRead(key, BloomFilter);
  if (!filter) throw notFound();
  return filter;
}

export function answer({ protocol }: Client, yes: boolean): Reply {
  if (protocol === 2) return yes ? 1 : 0;
  return yes ? YES : NO;
}

/** RedisBloom sends no keyspace notification. */
export function filterChanged(db: Database, key: Bytes, event: string): void {
  db.changed(key, Notify.None, event);
}

/** Before a filter of `total` bytes is made, or grows to that by `added`. */
export function makeRoom({ limits, environment }: Server, total: number, added = total): void {
  enforceLimit(limits, "valueBytes", total);
  environment.meter.charge(Work.Allocation);
  environment.meter.charge(Work.CopiedByte, added);
}

export function makeRoomForNew(server: Server, bytes: number): void {
  makeRoom(server, bytes);
  admitData(server, bytes);
}

/** Hashes an item, and pays for that and for probing each sub-filter. */
export function hashFor({ environment }: Server, filter: BloomFilter, item: Bytes): ItemHashes {
  const { meter } = environment;
  const { hashes, subFilters, newest, bytes } = filter;
  // A sub-filter that lacks the item meets a 0 at its second probe, on average.
  const probes = newest.sizing.hashes + 2 * (subFilters.length - 1);
  meter.charge(Work.CopiedByte, 4 * item.length);
  meter.charge(Work.CompactEntry, probes);
  meter.charge(Work.CacheMiss, (subFilters.length * bytes) / (bytes + CACHED_BYTES));
  return hashes.of(item);
}
