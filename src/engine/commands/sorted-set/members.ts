import type { Bytes } from "../../../common/bytes";
import { formatDouble } from "../../../common/numbers";
import { type Reply, reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import { randomEntry } from "../../structures/dict-sampling";
import type { Scored } from "../../structures/score-order";
import { SortedSetValue } from "../../values/sorted-set";
import { formatPackedScore } from "../../values/sorted-set-listpack";
import { IndexedRanking } from "../../values/sorted-set-skiplist";
import type { CommandDefinition } from "../definition";
import { keyAt } from "../key-specs";
import { type Candidate, type Population, replyWithRandomPicks } from "../random-picks";
import { removeNamed } from "../remove-named";
import {
  matchesScan,
  parseCursor,
  parseScanOptions,
  scanDict,
  type ScanOptions,
  scanReply,
} from "../scan";
import { scoreReply } from "./replies";

export const memberCommands: readonly CommandDefinition[] = [
  {
    name: "ZREM",
    summary: "Take members out of a sorted set, and count those that were there.",
    since: "1.2.0",
    syntax: "key member [member ...]",
    arity: -3,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW delete")],
    run: removeNamed(SortedSetValue, Notify.SortedSet, "zrem", (zset, member) =>
      zset.ranking.remove(member),
    ),
  },
  {
    name: "ZCARD",
    summary: "Count a sorted set's members.",
    since: "1.2.0",
    syntax: "key",
    arity: 2,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO")],
    run: ({ db }, argv) => db.lookupRead(argv[1], SortedSetValue)?.length ?? 0,
  },
  {
    name: "ZSCORE",
    summary: "Read one member's score.",
    since: "1.2.0",
    syntax: "key member",
    arity: 3,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO access")],
    run: ({ db }, argv) =>
      scoreReply(db.lookupRead(argv[1], SortedSetValue)?.ranking.scoreOf(argv[2])),
  },
  {
    name: "ZMSCORE",
    summary: "Read the scores of several members at once.",
    since: "6.2.0",
    syntax: "key member [member ...]",
    arity: -3,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO access")],
    run({ db }, argv) {
      const zset = db.lookupRead(argv[1], SortedSetValue);
      return argv.slice(2).map((member) => scoreReply(zset?.ranking.scoreOf(member)));
    },
  },
  rankCommand("ZRANK", "Count the members that rank below a member.", false),
  rankCommand("ZREVRANK", "Count the members that rank above a member.", true),
  {
    name: "ZRANDMEMBER",
    summary: "Draw members of a sorted set by chance, leaving them in it.",
    since: "6.2.0",
    syntax: "key [count [WITHSCORES]]",
    arity: -2,
    flags: ["readonly"],
    tips: ["nondeterministic_output"],
    keys: [keyAt(1, "RO access")],
    run(client, argv) {
      const find = (key: Bytes): Population | undefined => {
        const zset = client.db.lookupRead(key, SortedSetValue);
        return zset && populationOf(zset);
      };
      return replyWithRandomPicks(client, argv, find, "WITHSCORES");
    },
  },
  {
    name: "ZSCAN",
    summary: "Walk through a sorted set a few members at a time, with their scores.",
    since: "2.8.0",
    syntax: "key cursor [MATCH pattern] [COUNT count]",
    arity: -3,
    flags: ["readonly"],
    tips: ["nondeterministic_output"],
    keys: [keyAt(1, "RO access")],
    run({ db }, argv) {
      const start = parseCursor(argv[2]);
      const zset = db.lookupRead(argv[1], SortedSetValue);
      return zset ? scan(zset, start, parseScanOptions(argv)) : scanReply(0, []);
    },
  },
];

function rankCommand(name: string, summary: string, descending: boolean): CommandDefinition {
  return {
    name,
    summary,
    since: "2.0.0",
    syntax: "key member",
    arity: 3,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO access")],
    run({ db }, argv) {
      const zset = db.lookupRead(argv[1], SortedSetValue);
      const rank = zset?.ranking.rankOf(argv[2]);
      if (!zset || rank === undefined) return null;
      return descending ? zset.length - 1 - rank : rank;
    },
  };
}

function populationOf(zset: SortedSetValue): Population {
  const { ranking, length } = zset;
  return {
    length,
    all: () => zset.entries(true).map(toCandidate),
    draw:
      ranking instanceof IndexedRanking
        ? () => toCandidate(randomEntry(ranking.dict).value)
        : undefined,
  };
}

function toCandidate({ member, score }: Scored): Candidate {
  return { key: member, value: reply.double(score) };
}

function scan(zset: SortedSetValue, start: number, options: ScanOptions): Reply {
  const items: Bytes[] = [];
  if (zset.ranking instanceof IndexedRanking) {
    const { cursor, entries } = scanDict(zset.ranking.dict, start, options);
    for (const { key, value } of entries) items.push(key, formatDouble(value.score));
    return scanReply(cursor, items);
  }
  for (const { member, score } of zset.entries()) {
    if (matchesScan(options, member)) items.push(member, formatPackedScore(score));
  }
  return scanReply(0, items);
}
