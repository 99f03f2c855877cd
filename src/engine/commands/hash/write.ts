import type { Bytes } from "../../../common/bytes";
import {
  addLongDoubles,
  formatLongDouble,
  isInfinite,
  type LongDouble,
  parseLongDouble,
} from "../../../common/long-double";
import { addInt64, type Int64 } from "../../../common/numbers";
import { reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { HashValue } from "../../values/hash";
import { int64 } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, wrongArity } from "../errors";
import { keyAt } from "../key-specs";
import { removeNamed } from "../remove-named";

function findOrCreate(db: Database, key: Bytes): HashValue {
  return db.lookupWrite(key, HashValue) ?? db.add(key, new HashValue(db.server.environment));
}

/** Returns how many of the fields are new. */
function setFields({ db, server }: Client, argv: Argv, name: string): number {
  if (argv.length % 2 === 1) throw wrongArity(name);
  const hash = findOrCreate(db, argv[1]);
  // Converting first spares filling a listpack that a later argument would do away with.
  for (let i = 2; i < argv.length; i++) hash.makeRoomFor(argv[i].length, server.config);
  let added = 0;
  for (let i = 2; i < argv.length; i += 2) {
    if (hash.set(argv[i], argv[i + 1], server.config)) added++;
  }
  db.changed(argv[1], Notify.Hash, "hset", argv.length / 2 - 1);
  return added;
}

function incrementInteger({ db, server }: Client, [, key, field, amount]: Argv): Int64 {
  const increment = int64(amount);
  const hash = findOrCreate(db, key);
  const sum = addInt64(
    int64(hash.get(field) ?? "0", "ERR hash value is not an integer"),
    increment,
  );
  if (sum === undefined) throw new CommandError("ERR increment or decrement would overflow");
  hash.set(field, String(sum), server.config);
  db.changed(key, Notify.Hash, "hincrby");
  return sum;
}

function longDouble(bytes: Bytes, error: string): LongDouble {
  const value = parseLongDouble(bytes);
  if (!value) throw new CommandError(error);
  return value;
}

function incrementFloat(client: Client, [, key, field, amount]: Argv): Bytes {
  const { db, server } = client;
  const increment = longDouble(amount, "ERR value is not a valid float");
  if (isInfinite(increment)) throw new CommandError("ERR value is NaN or Infinity");
  const hash = findOrCreate(db, key);
  const current = longDouble(hash.get(field) ?? "0", "ERR hash value is not a float");
  const sum = addLongDoubles(current, increment);
  if (!sum) throw new CommandError("ERR increment would produce NaN or Infinity");
  const printed = formatLongDouble(sum);
  hash.set(field, printed, server.config);
  db.changed(key, Notify.Hash, "hincrbyfloat");
  // A replica's CPU might round differently, so it is sent the result.
  client.propagateAs = ["HSET", key, field, printed];
  return printed;
}

const GROWS = ["write", "denyoom", "fast"] as const;

const SET_FIELDS = {
  since: "2.0.0",
  syntax: "key field value [field value ...]",
  arity: -4,
  flags: GROWS,
  keys: [keyAt(1, "RW update")],
} as const;

const INCREMENT = {
  syntax: "key field increment",
  arity: 4,
  flags: GROWS,
  keys: [keyAt(1, "RW access update")],
} as const;

export const writeCommands: readonly CommandDefinition[] = [
  {
    ...SET_FIELDS,
    name: "HSET",
    summary: "Store values under fields of a hash, and count the fields that are new.",
    run: (client, argv) => setFields(client, argv, "hset"),
  },
  {
    ...SET_FIELDS,
    name: "HMSET",
    summary: "Like HSET, but answer OK.",
    deprecated: { since: "4.0.0", replacedBy: "`HSET` with multiple field-value pairs" },
    run(client, argv) {
      setFields(client, argv, "hmset");
      return reply.ok;
    },
  },
  {
    name: "HSETNX",
    summary: "Store a value under a field, unless the field already has one.",
    since: "2.0.0",
    syntax: "key field value",
    arity: 4,
    flags: GROWS,
    keys: [keyAt(1, "RW insert")],
    run({ db, server }, [, key, field, value]) {
      const hash = findOrCreate(db, key);
      if (hash.get(field) !== undefined) return 0;
      hash.set(field, value, server.config);
      db.changed(key, Notify.Hash, "hset");
      return 1;
    },
  },
  {
    ...INCREMENT,
    name: "HINCRBY",
    summary: "Add a whole number to a field; a missing field counts as 0.",
    since: "2.0.0",
    run: incrementInteger,
  },
  {
    ...INCREMENT,
    name: "HINCRBYFLOAT",
    summary: "Add a decimal number to a field; a missing field counts as 0.",
    since: "2.6.0",
    run: incrementFloat,
  },
  {
    name: "HDEL",
    summary: "Drop fields from a hash. The key goes with its last field.",
    since: "2.0.0",
    syntax: "key field [field ...]",
    arity: -3,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW delete")],
    run: removeNamed(HashValue, Notify.Hash, "hdel", (hash, field) => hash.delete(field)),
  },
];
