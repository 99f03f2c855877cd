// The actions of DEBUG that fill or look into the keyspace. Redis: debugCommand, debug.c.
import { asCString } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { idleSeconds } from "../../keyspace/access";
import type { Value } from "../../keyspace/value";
import { serializedLength } from "../../persistence/rdb/payload";
import type { Client } from "../../server/client";
import { admitData } from "../../server/data-limits";
import { sdsAllocated } from "../../structures/allocation";
import { Dict, type Table, visitChain } from "../../structures/dict";
import type { Quicklist } from "../../structures/quicklist";
import { HashValue } from "../../values/hash";
import { ListValue } from "../../values/list";
import { SetValue } from "../../values/set";
import { SortedSetValue } from "../../values/sorted-set";
import { IndexedRanking } from "../../values/sorted-set-skiplist";
import { StringValue } from "../../values/string";
import { integer, nonNegative } from "../arguments";
import type { Argv } from "../definition";
import { CommandError, enforceLimit, noSuchKey } from "../errors";
import { references } from "../generic/object";

export function populate(client: Client, args: Argv): Reply {
  const { db } = client;
  const { limits, memory, watches, persistence } = client.server;
  const count = nonNegative(args[0]);
  const prefix = `${asCString(args.at(1) ?? "key")}:`;
  const size = nonNegative(args.at(2) ?? "0");
  enforceLimit(limits, "generatedElements", count);
  enforceLimit(limits, "valueBytes", size);
  const padding = "\0".repeat(size);
  const valueAt = (index: number): StringValue => {
    const text = `value:${index}`;
    return new StringValue(size === 0 ? text : text.slice(0, size) + padding.slice(text.length));
  };
  const largestPair = sdsAllocated(`${prefix}${count}`.length) + valueAt(count).bytes;
  admitData(client.server, count * largestPair, count);

  db.values.resize(count);
  for (let index = 0; index < count; index++) {
    const key = `${prefix}${index}`;
    if (db.lookupWrite(key)) continue;
    db.add(key, valueAt(index));
    watches.touch(db, key);
    db.server.tracking.keyChanged(key);
    memory.settle();
  }
  // Redis logs nothing here, so a restart loses the keys, and later commands on them fail.
  client.propagateAs = ["DEBUG", "POPULATE", ...args];
  persistence.snapshots.outdated = true;
  return reply.ok;
}

/** A value here has no address. */
export function describeObject({ db, server }: Client, [key]: Argv): Reply {
  const value = db.values.find(key)?.value;
  if (!value) throw noSuchKey();
  const nodes = value instanceof ListValue ? describeNodes(value.items) : "";
  return reply.status(
    `Value at:(nil) refcount:${references(value)} encoding:${value.encoding} ` +
      `serializedlength:${serializedLength(server, value)} ` +
      `lru:${value.access} lru_seconds_idle:${idleSeconds(server, value)}${nodes}`,
  );
}

export function describeTables({ server: { databases } }: Client, [argument]: Argv): Reply {
  const id = integer(argument);
  if (id < 0 || id >= databases.length) throw new CommandError("ERR Out of range database");
  const { values, deadlines } = databases[id];
  return reply.verbatim(
    `[Dictionary HT]\n${describeDict(values)}[Expires HT]\n${describeDict(deadlines)}`,
  );
}

export function describeValueTable({ db }: Client, [key]: Argv): Reply {
  const value = db.lookupWithoutTouch(key);
  if (!value) throw noSuchKey();
  const structure = structureOf(value);
  if (structure instanceof Dict) return reply.verbatim(describeDict(structure as Dict<unknown>));
  throw new CommandError(
    "ERR The value stored at the specified key is not represented using an hash table",
  );
}

function structureOf(value: Value): unknown {
  if (value instanceof HashValue) return value.fields;
  if (value instanceof SetValue) return value.structure;
  const ranking = value instanceof SortedSetValue && value.ranking;
  return ranking instanceof IndexedRanking && ranking.dict;
}

function describeNodes(list: Quicklist): string {
  let packedBytes = 0;
  for (let node = list.head; node; node = node.next) packedBytes += node.size;
  return (
    ` ql_nodes:${list.nodeCount} ql_avg_node:${(list.length / list.nodeCount).toFixed(2)}` +
    ` ql_listpack_max:${list.fill} ql_compressed:${Number(list.depth > 0)}` +
    ` ql_uncompressed_size:${packedBytes}`
  );
}

/** Redis: dictGetStats, dict.c. */
function describeDict({ table, target }: Dict<unknown>): string {
  const main = `Hash table 0 stats (main hash table):\n${describeChains(table)}`;
  return target ? `${main}Hash table 1 stats (rehashing target):\n${describeChains(target)}` : main;
}

function describeChains(table: Table<unknown>): string {
  const bucketsByLength: (number | undefined)[] = [];
  let entries = 0;
  for (const head of table) {
    const before = entries;
    visitChain(head, () => entries++);
    bucketsByLength[entries - before] = (bucketsByLength[entries - before] ?? 0) + 1;
  }
  if (entries === 0) return "No stats available for empty dictionaries\n";
  const occupied = table.length - (bucketsByLength[0] ?? 0);
  const average = (entries / occupied).toFixed(2);
  const lines = [
    `table size: ${table.length}`,
    `number of elements: ${entries}`,
    `different slots: ${occupied}`,
    `max chain length: ${bucketsByLength.length - 1}`,
    `avg chain length (counted): ${average}`,
    `avg chain length (computed): ${average}`,
    "Chain length distribution:",
    ...bucketsByLength.flatMap(
      (buckets = 0, length) =>
        `  ${length}: ${buckets} (${((100 * buckets) / table.length).toFixed(2)}%)`,
    ),
  ];
  return lines.map((line) => ` ${line}\n`).join("");
}
