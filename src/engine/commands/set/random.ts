import type { Bytes } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { SetValue } from "../../values/set";
import { nonNegative } from "../arguments";
import type { CommandDefinition } from "../definition";
import { enforceLimit, syntaxError } from "../errors";
import { keyAt } from "../key-specs";
import { type Population, replyWithRandomPicks } from "../random-picks";
import { inReplyOrder, unite } from "./combine";

/** When this many are popped for each that stays, it is cheaper to draw those that stay. */
const REBUILD_RATIO = 5;

export const randomCommands: readonly CommandDefinition[] = [
  {
    name: "SRANDMEMBER",
    summary: "Draw members of a set by chance, leaving them in it.",
    since: "1.0.0",
    syntax: "key [count]",
    arity: -2,
    flags: ["readonly"],
    tips: ["nondeterministic_output"],
    keys: [keyAt(1, "RO access")],
    run: (client, argv) =>
      replyWithRandomPicks(client, argv, (key) => {
        const set = client.db.lookupRead(key, SetValue);
        return set && populationOf(set);
      }),
  },
  {
    name: "SPOP",
    summary: "Draw members of a set by chance and take them out.",
    since: "1.0.0",
    syntax: "key [count]",
    arity: -2,
    flags: ["write", "fast"],
    tips: ["nondeterministic_output"],
    keys: [keyAt(1, "RW access delete")],
    run(client, argv) {
      if (argv.length > 3) throw syntaxError();
      return argv.length === 2
        ? popOne(client, argv[1])
        : reply.set(popMany(client, argv[1], nonNegative(argv[2])));
    },
  },
];

function populationOf(set: SetValue): Population {
  return {
    length: set.length,
    all: () => set.members().map((key) => ({ key })),
    draw: () => ({ key: set.randomMember() }),
  };
}

function popOne(client: Client, key: Bytes): Reply {
  const { db } = client;
  const set = db.lookupWrite(key, SetValue);
  if (!set) return null;
  const member = takeRandom(set);
  db.changed(key, Notify.Set, "spop");
  db.deleteIfEmpty(key, set);
  // A replica would draw another member, so it is told the outcome.
  client.propagateAs = ["SREM", key, member];
  return member;
}

/** Redis: spopWithCountCommand, t_set.c. */
function popMany(client: Client, key: Bytes, count: number): Bytes[] {
  const { db, server } = client;
  const set = db.lookupWrite(key, SetValue);
  if (!set || count === 0) return [];
  const staying = set.length - count;
  const taken = Math.min(count, set.length);
  // The members are not drawn yet, so they are taken to be of average size.
  enforceLimit(server.limits, "replyBytes", (set.memberBytes * taken) / set.length);
  db.changed(key, Notify.Set, "spop", taken);
  if (staying <= 0) {
    // Redis answers with a SUNION of the one key, which counts a hit and puts integers in order.
    const everything = inReplyOrder(unite(server, [db.lookupRead(key, SetValue)]));
    db.delete(key);
    db.changed(key, Notify.Generic, "del", 0);
    client.propagateAs = ["DEL", key];
    return everything;
  }
  let popped: Bytes[];
  if (staying * REBUILD_RATIO > count) {
    popped = takeSeveral(set, count);
  } else {
    const members = takeSeveral(set, staying);
    const rebuilt = SetValue.suitedTo(members[0], server.environment);
    for (const member of members) rebuilt.add(member, server.config);
    popped = set.members();
    db.overwrite(key, rebuilt);
  }
  for (let i = 0; i < count - 1; i++) server.propagation.add(db.id, ["SREM", key, popped[i]]);
  client.propagateAs = ["SREM", key, popped[count - 1]];
  return popped;
}

function takeRandom(set: SetValue): Bytes {
  const member = set.randomMember();
  set.remove(member);
  return member;
}

function takeSeveral(set: SetValue, count: number): Bytes[] {
  return Array.from({ length: count }, () => takeRandom(set));
}
