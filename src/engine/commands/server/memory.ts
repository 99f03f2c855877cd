import { upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { STARTUP_BYTES } from "../../server/memory";
import { reportMemory } from "../../server/memory-report";
import { OBJECT_HEADER_BYTES, sdsAllocated } from "../../structures/allocation";
import { ENTRY_STRUCT_BYTES } from "../../structures/dict-inspection";
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { syntaxError } from "../errors";
import { container, helpSubcommand } from "../help";
import { keyAt } from "../key-specs";
import { record } from "../record";

export const memoryCommands: readonly CommandDefinition[] = [
  container("MEMORY", "4.0.0", "Find out where the memory goes."),
  {
    name: "MEMORY USAGE",
    summary: "Count the bytes that a key and its value take.",
    since: "4.0.0",
    syntax: "key [SAMPLES count]",
    arity: -3,
    flags: ["readonly"],
    keys: [keyAt(2, "RO")],
    run: usage,
  },
  {
    name: "MEMORY STATS",
    summary: "Split the memory in use into data and overhead.",
    since: "4.0.0",
    syntax: "",
    arity: 2,
    flags: [],
    tips: ["nondeterministic_output", "request_policy:all_shards", "response_policy:special"],
    run: stats,
  },
  helpSubcommand("MEMORY", "4.0.0"),
];

/** Redis estimates from a few elements. Here each value knows its size, so SAMPLES changes nothing. */
function usage({ db }: Client, argv: Argv): Reply {
  for (let at = 3; at < argv.length; at += 2) {
    const isSamples = upperCase(argv[at]) === "SAMPLES" && at + 1 < argv.length;
    if (!isSamples || integer(argv[at + 1]) < 0) throw syntaxError();
  }
  const key = argv[2];
  const value = db.values.find(key)?.value;
  if (!value) return null;
  // A shared integer costs nothing, yet Redis counts its header.
  const valueBytes = Math.max(value.bytes, OBJECT_HEADER_BYTES);
  return valueBytes + sdsAllocated(key.length) + ENTRY_STRUCT_BYTES;
}

function stats({ server }: Client): Reply {
  const report = reportMemory(server);
  const tables = report.databases.map(({ id, main, expires }): [string, Reply] => [
    `db.${id}`,
    record({
      "overhead.hashtable.main": main,
      "overhead.hashtable.expires": expires,
      "overhead.hashtable.slot-to-keys": 0,
    }),
  ]);
  return record({
    "peak.allocated": report.peak,
    "total.allocated": report.used,
    "startup.allocated": STARTUP_BYTES,
    "replication.backlog": 0,
    "clients.slaves": 0,
    "clients.normal": report.clients,
    "cluster.links": 0,
    "aof.buffer": server.persistence.aof.log.buffer.length,
    "lua.caches": 0,
    "functions.caches": 0,
    ...Object.fromEntries(tables),
    "overhead.total": report.overhead,
    "keys.count": report.keys,
    "keys.bytes-per-key": report.keys && Math.floor((report.used - STARTUP_BYTES) / report.keys),
    "dataset.bytes": report.dataset,
    "dataset.percentage": reply.double(report.datasetPercent),
    "peak.percentage": reply.double(report.peakPercent),
  });
}
