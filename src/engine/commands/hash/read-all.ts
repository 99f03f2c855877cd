// The commands that read a hash without being told which fields.
import type { Bytes } from "../../../common/bytes";
import type { Random } from "../../../common/random";
import { twoByTwo } from "../../../common/resp/encode";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { Dict } from "../../structures/dict";
import { randomEntry } from "../../structures/dict-sampling";
import type { Listpack } from "../../structures/listpack";
import { HashValue } from "../../values/hash";
import type { Argv, CommandDefinition } from "../definition";
import { keyAt } from "../key-specs";
import { type Candidate, type Population, replyWithRandomPicks } from "../random-picks";
import { matchesScan, parseCursor, parseScanOptions, scanDict, scanReply } from "../scan";

function readAll({ db }: Client, argv: Argv): Bytes[] {
  return db.lookupRead(argv[1], HashValue)?.flat() ?? [];
}

function everyOther(flat: readonly Bytes[], first: 0 | 1): Bytes[] {
  return flat.filter((_, index) => index % 2 === first);
}

function scan({ db }: Client, argv: Argv): Reply {
  const start = parseCursor(argv[2]);
  const hash = db.lookupRead(argv[1], HashValue);
  if (!hash) return scanReply(0, []);
  const options = parseScanOptions(argv);
  const items: Bytes[] = [];
  if (hash.fields instanceof Dict) {
    const { cursor, entries } = scanDict(hash.fields, start, options);
    for (const { key, value } of entries) items.push(key, value);
    return scanReply(cursor, items);
  }
  for (const [field, value] of twoByTwo(hash.flat())) {
    if (matchesScan(options, field)) items.push(field, value);
  }
  return scanReply(0, items);
}

function randomPair(pack: Listpack, random: Random): Candidate {
  const at = pack.seek(2 * random.below(pack.length / 2));
  return { key: pack.get(at), value: pack.get(pack.next(at)) };
}

function toPopulation(hash: HashValue, random: Random, picksOne: boolean): Population {
  const { fields, length } = hash;
  const all = (): Candidate[] => twoByTwo(hash.flat()).map(([key, value]) => ({ key, value }));
  if (fields instanceof Dict) return { length, all, draw: () => randomEntry(fields) };
  // Each draw from a listpack is a walk, so for several it is better to decode it once.
  return { length, all, draw: picksOne ? () => randomPair(fields, random) : undefined };
}

function pickAtRandom(client: Client, argv: Argv): Reply {
  const find = (key: Bytes): Population | undefined => {
    const hash = client.db.lookupRead(key, HashValue);
    return hash && toPopulation(hash, client.server.environment.random, argv.length === 2);
  };
  return replyWithRandomPicks(client, argv, find, "WITHVALUES");
}

const READ = { flags: ["readonly"], keys: [keyAt(1, "RO access")] } as const;

const WHOLE_HASH = {
  ...READ,
  since: "2.0.0",
  syntax: "key",
  arity: 2,
  tips: ["nondeterministic_output_order"],
} as const;

export const wholeHashCommands: readonly CommandDefinition[] = [
  {
    ...WHOLE_HASH,
    name: "HGETALL",
    summary: "Read every field of a hash with its value.",
    run: (client, argv) => reply.map(readAll(client, argv)),
  },
  {
    ...WHOLE_HASH,
    name: "HKEYS",
    summary: "List the fields of a hash, without their values.",
    run: (client, argv) => everyOther(readAll(client, argv), 0),
  },
  {
    ...WHOLE_HASH,
    name: "HVALS",
    summary: "List the values of a hash, without their fields.",
    run: (client, argv) => everyOther(readAll(client, argv), 1),
  },
  {
    ...READ,
    name: "HSCAN",
    summary: "Walk a hash a few fields at a time, passing each reply's cursor to the next call.",
    since: "2.8.0",
    syntax: "key cursor [MATCH pattern] [COUNT count]",
    arity: -3,
    tips: ["nondeterministic_output"],
    run: scan,
  },
  {
    ...READ,
    name: "HRANDFIELD",
    summary: "Pick fields of a hash at random; a negative count allows repeats.",
    since: "6.2.0",
    syntax: "key [count [WITHVALUES]]",
    arity: -2,
    tips: ["nondeterministic_output"],
    run: pickAtRandom,
  },
];
