import type { Bytes } from "../../common/bytes";
import { DictIndex } from "../../engine/inspect/dict-index";
import type { Database } from "../../engine/keyspace/database";
import type { Encoding, Value, ValueType } from "../../engine/keyspace/value";
import { OBJECT_HEADER_BYTES, sdsAllocated } from "../../engine/structures/allocation";
import { ENTRY_STRUCT_BYTES } from "../../engine/structures/dict-inspection";
import { KeyHistory } from "../observers/keys";
import { featureChange, type KeyNews, viewNews } from "./key-news";
import { type Reading, type ReadWindow, viewAsRead } from "./key-reading";
import { shorten } from "./key-value";
import { observerOf, type ViewSource } from "./source";
import type { Excerpt } from "./steps";

const MAX_ROWS = 120;
const REMOVED_SHOWN = 3;
const LATEST_INDEXED = 4;
const TTL_STEP_MS = 100;

/** The hash tells apart long keys that start alike. */
export interface KeyName extends Excerpt {
  readonly hash: number;
}

export interface KeysQuery {
  readonly search: Bytes;
  readonly start: number;
  readonly count: number;
  /** Left out, these follow the latest change. */
  readonly db?: number;
  readonly key?: KeyName;
  readonly valueStart?: number;
  readonly reading?: Reading;
}

export interface KeyRow {
  readonly name: KeyName;
  readonly type: ValueType;
  readonly encoding: Encoding;
  readonly length: number;
  readonly memory: number;
  /** Negative for a key that has expired but is still stored. */
  readonly ttlMs: number | undefined;
  readonly changed: boolean;
}

export interface Selection {
  readonly name: KeyName;
  readonly row?: number;
  /** Absent when there is no such key any more. */
  readonly stored?: KeyRow & { readonly value: ReadWindow };
}

export interface KeysView {
  readonly db: number;
  /** The number of keys in each database. */
  readonly sizes: readonly number[];
  readonly matches: number;
  readonly sorted: boolean;
  /** The share of the database that has been searched. */
  readonly progress: number;
  /** Building the view again would bring it further. */
  readonly unsettled: boolean;
  readonly start: number;
  readonly rows: readonly KeyRow[];
  readonly removed: readonly { readonly name: Excerpt; readonly expired: boolean }[];
  readonly selection: Selection | undefined;
  readonly news: KeyNews | undefined;
}

/** `sides` has one query for each world. */
export function keysView(source: ViewSource, params: { sides: readonly KeysQuery[] }): KeysView {
  const { server, viewCache, now, pace } = source;
  const keyHistory = observerOf(source, KeyHistory);
  const query = params.sides.at(source.side) ?? params.sides[0];
  const featured = featureChange(source);
  const db = server.databases.at(query.db ?? featured?.db ?? 0) ?? server.databases[0];
  const changes = keyHistory.changes.filter((change) => change.db === db.id);
  // The last second of real time, and the featured step however long ago it was.
  const fresh = changes.filter(({ time, cause }) => time > now - pace || cause === featured?.cause);
  const changed = new Set(fresh.map(({ key }) => key));

  const index = (viewCache.keys = DictIndex.of(db.values, query.search, viewCache.keys));
  const latest = changes.slice(-LATEST_INDEXED).map(({ key }) => key);
  index.update(keyHistory.count, latest);
  const viewRow = (key: Bytes, value: Value): KeyRow => ({
    name: nameOf(db, key),
    type: value.type,
    encoding: value.encoding,
    length: value.length,
    memory:
      Math.max(value.bytes, OBJECT_HEADER_BYTES) + sdsAllocated(key.length) + ENTRY_STRUCT_BYTES,
    ttlMs: timeToLive(db, key, source.wallMs),
    changed: changed.has(key),
  });
  const entries = index.window(query.start, Math.min(query.count, MAX_ROWS));

  const select = (key: Bytes): Selection => {
    const value = db.values.peek(key)?.value;
    const change = featured?.key === key && featured.db === db.id ? featured : undefined;
    const stored = value && {
      ...viewRow(key, value),
      value: viewAsRead(source, value, keyHistory.changesTo(db.id, key), change, query),
    };
    return { name: query.key ?? nameOf(db, key), row: index.rowOf(key), stored };
  };
  const followed = featured?.db === db.id && query.search === "" ? featured.key : undefined;
  const key = query.key ? findKey(db, query.key) : (followed ?? index.window(0, 1).at(0)?.key);
  const selection = key === undefined ? query.key && { name: query.key } : select(key);

  return {
    db: db.id,
    sizes: server.databases.map(({ values }) => values.size),
    matches: index.count,
    sorted: index.sorted,
    progress: index.progress,
    unsettled: !index.settled || selection?.stored?.value.unsettled === true,
    start: query.start,
    rows: entries.map(({ key, value }) => viewRow(key, value as Value)),
    removed: fresh
      .filter(({ events }) => events.some((event) => REMOVALS.includes(event)))
      .slice(-REMOVED_SHOWN)
      .filter(({ key }) => !db.values.peek(key))
      .map(({ key, events }) => ({ name: shorten(key), expired: events.includes("expired") })),
    selection,
    news: viewNews(source, featured),
  };
}

const REMOVALS = ["del", "expired", "evicted", "rename_from", "move_from"];

export function nameOf({ values }: Database, key: Bytes): KeyName {
  return { ...shorten(key), hash: values.peek(key)?.hash ?? 0 };
}

export function findKey({ values }: Database, { head, length, hash }: KeyName): Bytes | undefined {
  if (head.length === length) return head;
  for (const table of [values.table, values.target ?? []]) {
    for (let entry = table.at(hash & (table.length - 1)); entry; entry = entry.next) {
      if (entry.hash === hash && entry.key.startsWith(head)) return entry.key;
    }
  }
  return undefined;
}

/** In steps, so that most frames of a countdown are alike and need no drawing. */
function timeToLive({ deadlines }: Database, key: Bytes, wallMs: number): number | undefined {
  const deadline = deadlines.peek(key)?.value;
  if (deadline === undefined) return undefined;
  const left = Number(deadline) - Math.floor(wallMs);
  return left < 0 ? -1 : Math.ceil(left / TTL_STEP_MS) * TTL_STEP_MS;
}
