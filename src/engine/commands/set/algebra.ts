import { type Bytes, upperCase } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { SetValue } from "../../values/set";
import { integerBetween, nonNegative } from "../arguments";
import type { CommandDefinition } from "../definition";
import { lookingUpIsCheaper } from "../difference";
import { CommandError, syntaxError } from "../errors";
import { countedKeys, keyAt, keysFrom } from "../key-specs";
import { storeResult } from "../store-result";

/** A missing key is an empty set. */
type Operands = readonly (SetValue | undefined)[];

export const algebraCommands: readonly CommandDefinition[] = [
  listing("SINTER", "List the members that all the given sets share.", (_, sets) =>
    intersect(sets),
  ),
  listing("SUNION", "List the members found in any of the given sets.", (client, sets) =>
    unite(client, sets).members(),
  ),
  listing("SDIFF", "List the members of the first set that no other has.", (client, sets) =>
    subtract(client, sets).members(),
  ),
  storing(
    "SINTERSTORE",
    "Save under a key the members that all the given sets share.",
    (client, sets) => collect(client, intersect(sets)),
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
      return intersect(lookUpAll(client, argv.slice(2, end)), limit || Infinity).length;
    },
  },
];

function listing(
  name: string,
  summary: string,
  combine: (client: Client, sets: Operands) => Bytes[],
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
    run: (client, argv) => reply.set(combine(client, lookUpAll(client, argv.slice(1)))),
  };
}

function storing(
  name: string,
  summary: string,
  combine: (client: Client, sets: Operands) => SetValue,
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
      const result = combine(client, lookUpAll(client, argv.slice(2)));
      return storeResult(client.db, argv[1], result, Notify.Set, event);
    },
  };
}

function lookUpAll({ db }: Client, keys: readonly Bytes[]): Operands {
  return keys.map((key) => db.lookupRead(key, SetValue));
}

function existing(sets: Operands): SetValue[] {
  return sets.filter((set) => set !== undefined);
}

function collect({ server }: Client, members: readonly Bytes[]): SetValue {
  const result = new SetValue(server.environment);
  for (const member of members) result.add(member, server.config);
  return result;
}

/** Walks the smallest set, and asks the next smallest first: it is the likeliest to say no. */
function intersect(sets: Operands, limit = Infinity): Bytes[] {
  if (sets.includes(undefined)) return [];
  const [smallest, ...others] = [...new Set(existing(sets))].sort((a, b) => a.length - b.length);
  const shared: Bytes[] = [];
  smallest.visitWhile((member) => {
    for (const other of others) if (!other.has(member)) return true;
    return shared.push(member) < limit;
  });
  return shared;
}

export function unite(client: Client, sets: Operands): SetValue {
  const result = collect(client, []);
  for (const set of existing(sets)) {
    for (const member of set.members()) result.add(member, client.server.config);
  }
  return result;
}

function subtract(client: Client, [first, ...rest]: Operands): SetValue {
  if (!first || rest.includes(first)) return collect(client, []);
  const others = existing(rest);
  if (lookingUpIsCheaper([first, ...others])) {
    others.sort((a, b) => b.length - a.length);
    const unique = first.members().filter((member) => !others.some((other) => other.has(member)));
    return collect(client, unique);
  }
  const result = collect(client, first.members());
  for (const other of others) {
    other.visitWhile((member) => !result.remove(member) || result.length > 0);
  }
  return result;
}
