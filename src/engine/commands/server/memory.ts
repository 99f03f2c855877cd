import { upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { MODELLED_ALLOCATOR } from "../../memory/allocator";
import { diagnose } from "../../memory/doctor";
import { reportMemory } from "../../memory/report";
import { estimateBytes } from "../../memory/usage";
import type { Client } from "../../server/client";
import { STARTUP_BYTES } from "../../server/memory";
import { sdsAllocated } from "../../structures/allocation";
import { ENTRY_STRUCT_BYTES } from "../../structures/dict-inspection";
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { syntaxError } from "../errors";
import { container, helpSubcommand } from "../help";
import { keyAt } from "../key-specs";
import { record } from "../record";

const DEFAULT_SAMPLES = 5;

const REPORT = {
  since: "4.0.0",
  syntax: "",
  arity: 2,
  flags: [],
  tips: ["nondeterministic_output", "request_policy:all_shards", "response_policy:special"],
} as const;

export const memoryCommands: readonly CommandDefinition[] = [
  container("MEMORY", "4.0.0", "Find out where the memory goes."),
  {
    name: "MEMORY USAGE",
    summary: "Estimate the bytes that a key takes from a few elements: 5, or all for SAMPLES 0.",
    since: "4.0.0",
    syntax: "key [SAMPLES count]",
    arity: -3,
    flags: ["readonly"],
    keys: [keyAt(2, "RO")],
    run: usage,
  },
  {
    ...REPORT,
    name: "MEMORY STATS",
    summary: "Split the memory in use into data and overhead.",
    run: stats,
  },
  {
    ...REPORT,
    name: "MEMORY DOCTOR",
    summary: "Look for common memory problems, and suggest a cure.",
    run: ({ server }) => reply.verbatim(diagnose(reportMemory(server))),
  },
  {
    ...REPORT,
    name: "MEMORY MALLOC-STATS",
    summary: "Show the allocator's own totals.",
    run({ server }) {
      const { used, active, resident } = reportMemory(server);
      return reply.verbatim(
        `Modelled on ${MODELLED_ALLOCATOR}\nAllocated: ${used}, active: ${active}, resident: ${resident}\n`,
      );
    },
  },
  {
    ...REPORT,
    name: "MEMORY PURGE",
    summary: "Have the allocator give its spare pages back to the system.",
    tips: ["request_policy:all_shards", "response_policy:all_succeeded"],
    run({ server: { memory } }) {
      memory.takeStock();
      memory.allocator.purge();
      return reply.ok;
    },
  },
  helpSubcommand("MEMORY", "4.0.0"),
];

function usage({ db, server }: Client, argv: Argv): Reply {
  let samples = DEFAULT_SAMPLES;
  for (let at = 3; at < argv.length; at += 2) {
    if (upperCase(argv[at]) !== "SAMPLES" || at + 1 === argv.length) throw syntaxError();
    samples = integer(argv[at + 1]) || Infinity;
    if (samples < 0) throw syntaxError();
  }
  const key = argv[2];
  const value = db.values.find(key)?.value;
  if (!value) return null;
  const valueBytes = estimateBytes(value, samples, server.environment.meter);
  return valueBytes + sdsAllocated(key.length) + ENTRY_STRUCT_BYTES;
}

function stats({ server }: Client): Reply {
  const report = reportMemory(server);
  const { used, active, resident } = report;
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
    "total.allocated": used,
    "startup.allocated": STARTUP_BYTES,
    "replication.backlog": server.memory.backlogBytes,
    "clients.slaves": server.memory.replicaBufferBytes,
    "clients.normal": report.clients,
    "cluster.links": 0,
    "aof.buffer": server.memory.aofBufferBytes,
    "lua.caches": server.scripts.cache.bytes,
    "functions.caches": server.functions.bytes,
    ...Object.fromEntries(tables),
    "overhead.total": report.overhead,
    "keys.count": report.keys,
    "keys.bytes-per-key": report.keys && Math.floor((used - STARTUP_BYTES) / report.keys),
    "dataset.bytes": report.dataset,
    "dataset.percentage": reply.double(report.datasetPercent),
    "peak.percentage": reply.double(report.peakPercent),
    "allocator.allocated": used,
    "allocator.active": active,
    "allocator.resident": resident,
    "allocator-fragmentation.ratio": ratio(active, used),
    "allocator-fragmentation.bytes": active - used,
    "allocator-rss.ratio": ratio(resident, active),
    "allocator-rss.bytes": resident - active,
    // The model has no process beyond its allocator.
    "rss-overhead.ratio": reply.double(1),
    "rss-overhead.bytes": 0,
    fragmentation: ratio(resident, used),
    "fragmentation.bytes": resident - used,
  });
}

function ratio(outer: number, inner: number): Reply {
  return reply.double(Math.fround(outer / inner));
}
