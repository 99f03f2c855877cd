import type { Bytes } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import type { Scored } from "../../structures/score-order";
import { SortedSetValue } from "../../values/sorted-set";
import { nonNegative } from "../arguments";
import type { Argv, CommandDefinition, Outcome } from "../definition";
import { enforceLimit, syntaxError } from "../errors";
import { countedKeys, keyAt, keysFrom } from "../key-specs";
import { popFromFirst } from "../pop-from-first";
import { blockingDeadline, parseMultiPop } from "../timeouts";
import { entriesReply } from "./replies";

type End = "MIN" | "MAX";

const ENDS: readonly End[] = ["MIN", "MAX"];
const KEY_FLAGS = "RW access delete";

export const popCommands: readonly CommandDefinition[] = [
  ...commandsFor("MIN", "lowest"),
  ...commandsFor("MAX", "highest"),
  {
    name: "ZMPOP",
    summary: "Take members off one end of the first sorted set that has any.",
    since: "7.0.0",
    syntax: "numkeys key [key ...] MIN|MAX [COUNT count]",
    arity: -4,
    flags: ["write"],
    keys: [countedKeys(1, KEY_FLAGS)],
    run: (client, argv) => popFromAny(client, argv, undefined),
  },
  {
    name: "BZMPOP",
    summary: "Like ZMPOP, but wait for a member when every sorted set is empty.",
    since: "7.0.0",
    syntax: "timeout numkeys key [key ...] MIN|MAX [COUNT count]",
    arity: -5,
    flags: ["write", "blocking"],
    keys: [countedKeys(2, KEY_FLAGS)],
    run: (client, argv) => popFromAny(client, argv, argv[1]),
  },
];

function commandsFor(end: End, extreme: string): CommandDefinition[] {
  return [
    {
      name: `ZPOP${end}`,
      summary: `Take out the member with the ${extreme} score, or several.`,
      since: "5.0.0",
      syntax: "key [count]",
      arity: -2,
      flags: ["write", "fast"],
      keys: [keyAt(1, KEY_FLAGS)],
      run: (client, argv) => pop(client, argv, end),
    },
    {
      name: `BZPOP${end}`,
      summary: `Take the ${extreme} member of the first sorted set that has one, or wait for one.`,
      since: "5.0.0",
      syntax: "key [key ...] timeout",
      arity: -3,
      flags: ["write", "noscript", "blocking", "fast"],
      keys: [keysFrom(1, KEY_FLAGS, { last: -2 })],
      run: (client, argv) => popOrWait(client, argv, end),
    },
  ];
}

function pop({ db }: Client, argv: Argv, end: End): Reply {
  if (argv.length > 3) throw syntaxError();
  const count = argv.length === 3 ? nonNegative(argv[2]) : undefined;
  const zset = db.lookupWrite(argv[1], SortedSetValue);
  if (!zset || count === 0) return [];
  const popped = take(db, argv[1], zset, end, count ?? 1);
  return count === undefined ? pairOf(popped[0]) : entriesReply(popped, true);
}

function popOrWait(client: Client, argv: Argv, end: End): Outcome {
  const deadline = blockingDeadline(client, argv[argv.length - 1]);
  return popFromFirst(client, argv.slice(1, -1), SortedSetValue, deadline, (key, zset) => {
    client.propagateAs = [`ZPOP${end}`, key];
    return [key, ...pairOf(take(client.db, key, zset, end, 1)[0])];
  });
}

function popFromAny(client: Client, argv: Argv, timeout: Bytes | undefined): Outcome {
  const { keys, end, count } = parseMultiPop(argv, timeout === undefined ? 1 : 2, ENDS);
  const deadline = timeout === undefined ? undefined : blockingDeadline(client, timeout);
  return popFromFirst(client, keys, SortedSetValue, deadline, (key, zset) => {
    const popped = take(client.db, key, zset, end, count);
    client.propagateAs = [`ZPOP${end}`, key, String(popped.length)];
    return [key, popped.map(pairOf)];
  });
}

/** Redis: genericZpopCommand, t_zset.c. */
function take(db: Database, key: Bytes, zset: SortedSetValue, end: End, most: number): Scored[] {
  const { ranking, length } = zset;
  const count = Math.min(most, length);
  const start = end === "MIN" ? 0 : length - count;
  const popped = ranking.slice(start, start + count, end === "MAX");
  const memberBytes = popped.reduce((sum, { member }) => sum + member.length, 0);
  enforceLimit(db.server.limits, "replyBytes", memberBytes);
  ranking.removeRange(start, start + count);
  db.changed(key, Notify.SortedSet, end === "MIN" ? "zpopmin" : "zpopmax", count);
  db.deleteIfEmpty(key, zset);
  return popped;
}

function pairOf({ member, score }: Scored): Reply[] {
  return [member, reply.double(score)];
}
