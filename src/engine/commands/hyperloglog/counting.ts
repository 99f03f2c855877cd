import type { Bytes } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { histogramOf, placeOf, REGISTERS } from "../../structures/hyperloglog/registers";
import { countOf, HyperLogLog } from "../../values/hyperloglog";
import { StringValue } from "../../values/string";
import { Work } from "../../work";
import type { Argv, CommandDefinition } from "../definition";
import { keyAt, keysFrom } from "../key-specs";
import { openHyperLogLog, reportingCorruption } from "./open";

export const countingCommands: readonly CommandDefinition[] = [
  {
    name: "PFADD",
    summary: "Show elements to a HyperLogLog, and say whether that changed it.",
    since: "2.8.9",
    syntax: "key [element [element ...]]",
    arity: -2,
    flags: ["write", "denyoom", "fast"],
    keys: [keyAt(1, "RW insert")],
    run: reportingCorruption(add),
  },
  {
    name: "PFCOUNT",
    summary: "Estimate how many different elements some HyperLogLogs have seen between them.",
    since: "2.8.9",
    syntax: "key [key ...]",
    arity: -2,
    flags: ["readonly", "may_replicate"],
    keys: [keysFrom(1, "RW access")],
    run: reportingCorruption(count),
  },
  {
    name: "PFMERGE",
    summary: "Make one HyperLogLog count all that the others have seen as well.",
    since: "2.8.9",
    syntax: "destkey sourcekey [sourcekey ...]",
    arity: -2,
    flags: ["write", "denyoom"],
    keys: [keyAt(1, "RW access insert"), keysFrom(2, "RO access")],
    run: reportingCorruption(merge),
  },
];

function add(client: Client, argv: Argv): Reply {
  const { db, server } = client;
  const key = argv[1];
  const stored = db.lookupWrite(key, StringValue);
  const sketch = openHyperLogLog(client, stored ?? db.add(key, HyperLogLog.emptyString()));
  const sparseLimit = server.config["hll-sparse-max-bytes"];
  let changes = stored ? 0 : 1;
  let at = 2;
  try {
    for (; at < argv.length; at++) {
      const { index, value } = placeOf(argv[at]);
      if (sketch.raise(index, value, sparseLimit)) changes++;
    }
  } finally {
    // Elements that went in before damage was found stay in, so the AOF needs them.
    if (changes > 0 && at < argv.length) client.propagateAs = argv.slice(0, at);
  }
  server.environment.meter.charge(Work.Comparison, argv.length - 2);
  if (changes === 0) return 0;
  sketch.forgetCount();
  db.changed(key, Notify.String, "pfadd", changes);
  return 1;
}

/** The count of one key is cached; that of a union is worked out every time. */
function count(client: Client, argv: Argv): Reply {
  if (argv.length > 2) return countOf(histogramOf(unite(client, argv.slice(1)).maxima));
  const stored = client.db.lookupRead(argv[1], StringValue);
  if (!stored) return 0;
  const sketch = openHyperLogLog(client, stored);
  const cached = sketch.cachedCount;
  if (cached !== undefined) return cached;
  const fresh = sketch.recount();
  client.db.changed(argv[1], Notify.None, "pfcount");
  return fresh;
}

function merge(client: Client, argv: Argv): Reply {
  const { db, server } = client;
  const key = argv[1];
  const { maxima, anyDense } = unite(client, argv.slice(1));
  const stored = db.lookupWrite(key, StringValue) ?? db.add(key, HyperLogLog.emptyString());
  const sketch = openHyperLogLog(client, stored);
  if (anyDense) sketch.makeDense();
  sketch.becomeUnion(maxima, server.config["hll-sparse-max-bytes"]);
  sketch.forgetCount();
  db.changed(key, Notify.String, "pfadd");
  return reply.ok;
}

function unite(client: Client, keys: readonly Bytes[]): { maxima: Uint8Array; anyDense: boolean } {
  const maxima = new Uint8Array(REGISTERS);
  let anyDense = false;
  for (const key of keys) {
    const stored = client.db.lookupRead(key, StringValue);
    if (!stored) continue;
    // Opening makes a string `raw`, and a source must stay as it is.
    const sketch = openHyperLogLog(client, stored.encoding === "raw" ? stored : stored.copy());
    sketch.mergeInto(maxima);
    anyDense ||= sketch.isDense;
  }
  return { maxima, anyDense };
}
