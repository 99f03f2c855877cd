import { type Bytes, upperCase } from "../../../common/bytes";
import type { Int64 } from "../../../common/numbers";
import { type Reply, reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import { StringValue } from "../../values/string";
import { Work } from "../../work";
import type { Argv, CommandDefinition } from "../definition";
import { enforceLimit, wrongArity } from "../errors";
import { keyAt, keysFrom } from "../key-specs";
import { deadlineOf, type Options, parseOptions } from "./options";

export const writeCommands: readonly CommandDefinition[] = [
  {
    name: "SET",
    summary: "Store a string at a key, whatever it held before.",
    since: "1.0.0",
    syntax:
      "key value [NX|XX] [GET] [EX seconds|PX milliseconds|EXAT unix-time-seconds|" +
      "PXAT unix-time-milliseconds|KEEPTTL]",
    arity: -3,
    flags: ["write", "denyoom"],
    keys: [keyAt(1, "RW access update variable_flags")],
    findKeys: (argv) => [
      { index: 1, flags: argv.some(isGetOption) ? "RW access update" : "OW update" },
    ],
    run: set,
  },
  {
    name: "SETNX",
    summary: "Store a string only if its key is free.",
    since: "1.0.0",
    syntax: "key value",
    arity: 3,
    flags: ["write", "denyoom", "fast"],
    keys: [keyAt(1, "OW insert")],
    run: (client, [, key, bytes]) => Number(store(client, key, bytes, { condition: "NX" })),
  },
  setWithLifetime("SETEX", "2.0.0", "seconds"),
  setWithLifetime("PSETEX", "2.6.0", "milliseconds"),
  {
    name: "GETSET",
    summary: "Store a string and return the one that it replaces.",
    since: "1.0.0",
    deprecated: { since: "6.2.0", replacedBy: "`SET` with the `!GET` argument" },
    syntax: "key value",
    arity: 3,
    flags: ["write", "denyoom", "fast"],
    keys: [keyAt(1, "RW access update")],
    run: (client, [, key, bytes]) => set(client, ["SET", key, bytes, "GET"]),
  },
  {
    name: "MSET",
    summary: "Store several strings in one atomic step.",
    since: "1.0.1",
    syntax: "key value [key value ...]",
    arity: -3,
    flags: ["write", "denyoom"],
    tips: ["request_policy:multi_shard", "response_policy:all_succeeded"],
    keys: [keysFrom(1, "OW update", { step: 2 })],
    run(client, argv) {
      checkPairs(client.server, argv, "mset");
      storePairs(client, argv);
      return reply.ok;
    },
  },
  {
    name: "MSETNX",
    summary: "Store several strings if all their keys are free, and otherwise none.",
    since: "1.0.1",
    syntax: "key value [key value ...]",
    arity: -3,
    flags: ["write", "denyoom"],
    tips: ["request_policy:multi_shard", "response_policy:agg_min"],
    keys: [keysFrom(1, "OW insert", { step: 2 })],
    run(client, argv) {
      checkPairs(client.server, argv, "msetnx");
      for (let at = 1; at < argv.length; at += 2) if (client.db.lookupWrite(argv[at])) return 0;
      storePairs(client, argv);
      return 1;
    },
  },
];

function set(client: Client, argv: Argv): Reply {
  const options = parseOptions(argv, "set");
  const deadline = deadlineOf(options, "set", client.server.nowMs);
  const old = options.returnsOld && client.db.lookupRead(argv[1], StringValue);
  const stored = store(client, argv[1], argv[2], options, deadline);
  if (!options.returnsOld) return stored ? reply.ok : null;
  if (stored) client.propagateAs ??= argv.filter((word, index) => !isGetOption(word, index));
  return old?.read() ?? null;
}

function setWithLifetime(
  name: string,
  since: string,
  unit: "seconds" | "milliseconds",
): CommandDefinition {
  const expiry = unit === "seconds" ? "EX" : "PX";
  const command = name.toLowerCase();
  return {
    name,
    summary: `Store a string that expires after so many ${unit}.`,
    since,
    syntax: `key ${unit} value`,
    arity: 4,
    flags: ["write", "denyoom"],
    keys: [keyAt(1, "OW update")],
    run(client, [, key, time, bytes]) {
      store(client, key, bytes, {}, deadlineOf({ expiry, time }, command, client.server.nowMs));
      return reply.ok;
    },
  };
}

/** Says whether the condition let it through. Redis: setGenericCommand, t_string.c. */
function store(
  client: Client,
  key: Bytes,
  bytes: Bytes,
  { condition, expiry }: Options,
  deadline?: Int64,
): boolean {
  const { db, server } = client;
  enforceLimit(server.limits, "valueBytes", bytes.length);
  const exists = db.lookupWrite(key) !== undefined;
  if (condition === (exists ? "NX" : "XX")) return false;
  const value = StringValue.encode(bytes, server.config);
  server.environment.meter.charge(Work.Allocation);
  if (exists) db.overwrite(key, value);
  else db.add(key, value);
  if (exists && expiry !== "KEEPTTL") db.persist(key);
  db.changed(key, Notify.String, "set");
  if (deadline !== undefined) {
    db.setDeadline(key, deadline);
    db.changed(key, Notify.Generic, "expire", 0);
    client.propagateAs = ["SET", key, bytes, "PXAT", String(deadline)];
  }
  return true;
}

/** All of them before any is stored. */
function checkPairs({ limits }: Server, argv: Argv, command: string): void {
  if (argv.length % 2 === 0) throw wrongArity(command);
  for (let at = 2; at < argv.length; at += 2) enforceLimit(limits, "valueBytes", argv[at].length);
}

function storePairs(client: Client, argv: Argv): void {
  for (let at = 1; at < argv.length; at += 2) store(client, argv[at], argv[at + 1], {});
}

function isGetOption(word: Bytes, index: number): boolean {
  return index >= 3 && upperCase(word) === "GET";
}
