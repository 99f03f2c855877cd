// What has just happened to the keys, as facts for the page to put into words.
import { upperCase } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { Config } from "../../engine/config/settings";
import type { Encoding, Value, ValueType } from "../../engine/keyspace/value";
import { type KeyChange, KeyHistory } from "../observers/keys";
import { likelyReading, type Reading } from "./key-reading";
import { shorten } from "./key-value";
import { observerOf, type ViewSource } from "./source";
import type { Excerpt } from "./steps";

/** Real seconds for which a change stays featured while a scenario's clients make others. */
const HOLD = { typed: 4, other: 1.5 };

export interface Featured {
  readonly change: KeyChange;
  readonly since: Nanos;
}

export type Conversion =
  | { readonly reason: "entries" | "value"; readonly setting: string; readonly limit: number }
  | { readonly reason: "notInteger" };

export type KeyNews =
  | { readonly kind: "bulk"; command: string; before: number; after: number }
  | { readonly kind: "activeExpiry"; key: Excerpt; sampled: number; count: number }
  | { readonly kind: "lazyExpiry" | "emptied"; command: string; key: Excerpt }
  | { readonly kind: "removed"; command: string; key: Excerpt; count: number }
  | { readonly kind: "evicted"; policy: string; key: Excerpt }
  | WriteNews;

export interface WriteNews {
  readonly kind: "written";
  readonly command: string;
  readonly key: Excerpt;
  readonly events: readonly string[];
  readonly type: ValueType;
  readonly encoding: Encoding;
  readonly length: number;
  readonly reading: Reading | undefined;
  readonly before: KeyChange["before"];
  /** Why a collection is not in its compact encoding, when this change made it so. */
  readonly conversion: Conversion | undefined;
}

/** The latest change, but no oftener than it can be read. */
export function featureChange(source: ViewSource): KeyChange | undefined {
  const { viewCache, now, pace } = source;
  const { typed, changes } = observerOf(source, KeyHistory);
  const latest = changes.at(-1);
  if (!latest) return undefined;
  const byTraffic = !latest.cause.typed && latest.cause.argv !== undefined;
  if (byTraffic && typed && now - typed.time < HOLD.typed * pace) return typed;
  const held = viewCache.featured;
  if (byTraffic && held && now - held.since < HOLD.other * pace) return held.change;
  if (held?.change !== latest) viewCache.featured = { change: latest, since: now };
  return latest;
}

export function viewNews(source: ViewSource, change: KeyChange | undefined): KeyNews | undefined {
  const { server } = source;
  const keyHistory = observerOf(source, KeyHistory);
  const { bulk } = keyHistory;
  if (bulk) {
    const { before, after } = bulk;
    return { kind: "bulk", command: upperCase(bulk.command), before, after };
  }
  if (!change) return undefined;
  const { events, cause, before } = change;
  const key = shorten(change.key);
  const command = upperCase(cause.argv?.[0] ?? events[0]);
  const value = server.databases[change.db].values.peek(change.key)?.value;
  if (events.at(-1) === "expired") {
    const { sampled, keys: count } = cause;
    if (sampled === undefined) return { kind: "lazyExpiry", command, key };
    return { kind: "activeExpiry", key, sampled, count };
  }
  if (events.at(-1) === "evicted") {
    return { kind: "evicted", policy: server.config["maxmemory-policy"], key };
  }
  if (!value) {
    if (events.at(-1) !== "del") return undefined;
    if (/pop|rem|hdel|trim/.test(events.at(-2) ?? "")) return { kind: "emptied", command, key };
    return { kind: "removed", command, key, count: cause.keys };
  }
  const { type, encoding, length } = value;
  const converted = before !== undefined && before.encoding !== encoding;
  const conversion = converted ? explainConversion(value, server.config) : undefined;
  const reading = likelyReading(value, keyHistory.changesTo(change.db, change.key));
  const shape = { type, encoding, length, reading };
  return { kind: "written", command, key, events, ...shape, before, conversion };
}

function explainConversion({ type, length }: Value, config: Config): Conversion | undefined {
  if (type !== "set" && type !== "hash" && type !== "zset") return undefined;
  const entries =
    type === "set" ? "set-max-intset-entries" : (`${type}-max-listpack-entries` as const);
  if (length > config[entries])
    return { reason: "entries", setting: entries, limit: config[entries] };
  if (type === "set") return { reason: "notInteger" };
  const setting = `${type}-max-listpack-value` as const;
  return { reason: "value", setting, limit: config[setting] };
}
