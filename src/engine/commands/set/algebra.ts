import { type Bytes, upperCase } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import { SetValue } from "../../values/set";
import { integerBetween, nonNegative } from "../arguments";
import type { CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { countedKeys, keyAt, keysFrom } from "../key-specs";
import { storeResult } from "../store-result";
import {
  type Combined,
  inReplyOrder,
  intersect,
  type Operands,
  sharedMembers,
  subtract,
  toValue,
  unite,
} from "./combine";

export const algebraCommands: readonly CommandDefinition[] = [
  listing("SINTER", "List the members that all the given sets share.", (_, sets) =>
    sharedMembers(sets),
  ),
  listing("SUNION", "List the members found in any of the given sets.", (server, sets) =>
    inReplyOrder(unite(server, sets)),
  ),
  listing("SDIFF", "List the members of the first set that no other has.", (server, sets) =>
    inReplyOrder(subtract(server, sets)),
  ),
  storing(
    "SINTERSTORE",
    "Save under a key the members that all the given sets share.",
    intersect,
    "RW update",
  ),
  storing("SUNIONSTORE", "Save under a key the members found in any of the given sets.", unite),
  storing("SDIFFSTORE", "Save under a key the members that only the first set has.", subtract),
  {
    name: "SINTERCARD",
    summary: "Count the members that all the given sets share, stopping at a limit.",
    since: "7.0.0",
    syntax: "numkeys key [key ...] [LIMIT limit]",
    arity: -3,
    flags: ["readonly"],
    keys: [countedKeys(1, "RO access")],
    run(client, argv) {
      const end = 2 + integerBetween(argv[1], 1, Infinity, "ERR numkeys should be greater than 0");
      if (end > argv.length) {
        throw new CommandError("ERR Number of keys can't be greater than number of args");
      }
      let limit = 0;
      for (let at = end; at < argv.length; at += 2) {
        if (upperCase(argv[at]) !== "LIMIT" || at + 1 === argv.length) throw syntaxError();
        limit = nonNegative(argv[at + 1], "ERR LIMIT can't be negative");
      }
      return sharedMembers(lookUpAll(client, argv.slice(2, end)), limit || Infinity).length;
    },
  },
];

function listing(
  name: string,
  summary: string,
  combine: (server: Server, sets: Operands) => Bytes[],
): CommandDefinition {
  return {
    name,
    summary,
    since: "1.0.0",
    syntax: "key [key ...]",
    arity: -2,
    flags: ["readonly"],
    tips: ["nondeterministic_output_order"],
    keys: [keysFrom(1, "RO access")],
    run: (client, argv) => reply.set(combine(client.server, lookUpAll(client, argv.slice(1)))),
  };
}

function storing(
  name: string,
  summary: string,
  combine: (server: Server, sets: Operands) => Combined,
  destinationFlags = "OW update",
): CommandDefinition {
  const event = name.toLowerCase();
  return {
    name,
    summary,
    since: "1.0.0",
    syntax: "destination key [key ...]",
    arity: -3,
    flags: ["write", "denyoom"],
    keys: [keyAt(1, destinationFlags), keysFrom(2, "RO access")],
    run(client, argv) {
      const result = toValue(
        client.server,
        combine(client.server, lookUpAll(client, argv.slice(2))),
      );
      return storeResult(client.db, argv[1], result, Notify.Set, event);
    },
  };
}

function lookUpAll({ db }: Client, keys: readonly Bytes[]): Operands {
  return keys.map((key) => db.lookupRead(key, SetValue));
}
