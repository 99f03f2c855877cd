import type { Bytes } from "../../../common/bytes";
import { addLongDoubles, formatLongDouble, parseLongDouble } from "../../../common/long-double";
import { addInt64, type Int64, INT64_MIN } from "../../../common/numbers";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { StringValue } from "../../values/string";
import { int64 } from "../arguments";
import type { CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { keyAt } from "../key-specs";

const COUNTER = {
  since: "1.0.0",
  flags: ["write", "denyoom", "fast"],
  keys: [keyAt(1, "RW access update")],
} as const;

export const counterCommands: readonly CommandDefinition[] = [
  {
    ...COUNTER,
    name: "INCR",
    summary: "Add one to an integer, counting a missing key as zero.",
    syntax: "key",
    arity: 2,
    run: (client, argv) => addInteger(client, argv[1], 1),
  },
  {
    ...COUNTER,
    name: "DECR",
    summary: "Take one from an integer, counting a missing key as zero.",
    syntax: "key",
    arity: 2,
    run: (client, argv) => addInteger(client, argv[1], -1),
  },
  {
    ...COUNTER,
    name: "INCRBY",
    summary: "Add a whole amount to an integer.",
    syntax: "key increment",
    arity: 3,
    run: (client, [, key, amount]) => addInteger(client, key, int64(amount)),
  },
  {
    ...COUNTER,
    name: "DECRBY",
    summary: "Take a whole amount from an integer.",
    syntax: "key decrement",
    arity: 3,
    run(client, [, key, argument]) {
      const amount = int64(argument);
      if (amount === INT64_MIN) throw new CommandError("ERR decrement would overflow");
      return addInteger(client, key, -amount);
    },
  },
  {
    ...COUNTER,
    name: "INCRBYFLOAT",
    summary: "Add an amount, which may be fractional or negative, to a number.",
    since: "2.6.0",
    syntax: "key increment",
    arity: 3,
    run: (client, [, key, amount]) => addFloat(client, key, amount),
  },
];

/** Redis: incrDecrCommand, t_string.c. */
function addInteger({ db, server }: Client, key: Bytes, amount: Int64): Int64 {
  const stored = db.lookupWrite(key, StringValue);
  const before = stored ? (stored.integer ?? int64(stored.read())) : 0;
  const after = addInt64(before, amount);
  if (after === undefined) throw new CommandError("ERR increment or decrement would overflow");
  (stored ?? db.add(key, new StringValue(after))).setInteger(after, server.config);
  db.changed(key, Notify.String, "incrby");
  return after;
}

function addFloat(client: Client, key: Bytes, argument: Bytes): Bytes {
  const { db } = client;
  const stored = db.lookupWrite(key, StringValue);
  const before = parseLongDouble(stored?.read() ?? "0");
  const amount = parseLongDouble(argument);
  if (!before || !amount) throw new CommandError("ERR value is not a valid float");
  const sum = addLongDoubles(before, amount);
  if (!sum) throw new CommandError("ERR increment would produce NaN or Infinity");
  const after = formatLongDouble(sum);
  if (stored) db.overwrite(key, new StringValue(after));
  else db.add(key, new StringValue(after));
  db.changed(key, Notify.String, "incrbyfloat");
  // A replica on another kind of processor would round the sum differently.
  client.propagateAs = ["SET", key, after, "KEEPTTL"];
  return after;
}
