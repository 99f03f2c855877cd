import { upperCase } from "../../../common/bytes";
import type { Reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { SortedSetValue } from "../../values/sorted-set";
import { double } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { keyAt } from "../key-specs";
import { scoreReply } from "./replies";

interface AddOptions {
  onlyNew: boolean;
  onlyExisting: boolean;
  onlyGreater: boolean;
  onlyLess: boolean;
  countUpdates: boolean;
  increment: boolean;
  /** Where the scores and members start. */
  firstPair: number;
}

export const addCommands: readonly CommandDefinition[] = [
  {
    name: "ZADD",
    summary: "Give members their scores in a sorted set, adding those that are new.",
    since: "1.2.0",
    syntax: "key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]",
    arity: -4,
    flags: ["write", "denyoom", "fast"],
    keys: [keyAt(1, "RW update")],
    run: zadd,
  },
  {
    name: "ZINCRBY",
    summary: "Add an amount to a member's score, which starts from zero.",
    since: "1.2.0",
    syntax: "key increment member",
    arity: 4,
    flags: ["write", "denyoom", "fast"],
    keys: [keyAt(1, "RW access update")],
    run: (client, argv) => add(client, argv, parseOptions(argv, true)),
  },
];

export function zadd(client: Client, argv: Argv): Reply {
  return add(client, argv, parseOptions(argv, false));
}

function parseOptions(argv: Argv, increment: boolean): AddOptions {
  const options: AddOptions = {
    onlyNew: false,
    onlyExisting: false,
    onlyGreater: false,
    onlyLess: false,
    countUpdates: false,
    increment,
    firstPair: 2,
  };
  // Digits and signs sort below letters, so an ordinary score ends the loop at once.
  for (; options.firstPair < argv.length && argv[options.firstPair] >= "A"; options.firstPair++) {
    const word = upperCase(argv[options.firstPair]);
    if (word === "NX") options.onlyNew = true;
    else if (word === "XX") options.onlyExisting = true;
    else if (word === "GT") options.onlyGreater = true;
    else if (word === "LT") options.onlyLess = true;
    else if (word === "CH") options.countUpdates = true;
    else if (word === "INCR") options.increment = true;
    else break;
  }
  checkOptions(options, argv.length - options.firstPair);
  return options;
}

function checkOptions(options: AddOptions, remaining: number): void {
  const { onlyNew, onlyExisting, onlyGreater, onlyLess, increment } = options;
  if (remaining === 0 || remaining % 2 === 1) throw syntaxError();
  if (onlyNew && onlyExisting) {
    throw new CommandError("ERR XX and NX options at the same time are not compatible");
  }
  if (Number(onlyNew) + Number(onlyGreater) + Number(onlyLess) > 1) {
    throw new CommandError("ERR GT, LT, and/or NX options at the same time are not compatible");
  }
  if (increment && remaining > 2) {
    throw new CommandError("ERR INCR option supports a single increment-element pair");
  }
}

/** Every score is read before anything changes, so a bad one leaves no half-done command. */
function add({ db, server }: Client, argv: Argv, options: AddOptions): Reply {
  const key = argv[1];
  const scores: number[] = [];
  for (let at = options.firstPair; at < argv.length; at += 2) scores.push(double(argv[at]));
  const existing = db.lookupWrite(key, SortedSetValue);
  if (!existing && options.onlyExisting) return options.increment ? null : 0;
  const zset = existing ?? db.add(key, new SortedSetValue(server.environment));
  let added = 0;
  let updated = 0;
  let score: number | undefined;
  for (let i = 0; i < scores.length; i++) {
    const member = argv[options.firstPair + 2 * i + 1];
    const current = zset.ranking.scoreOf(member);
    score = decideScore(current, scores[i], options);
    if (score === undefined || score === current) continue;
    if (current === undefined) {
      zset.insert(member, score, server.config);
      added++;
    } else {
      zset.ranking.rescore(member, score);
      updated++;
    }
  }
  if (added + updated > 0) {
    db.changed(key, Notify.SortedSet, options.increment ? "zincr" : "zadd", added + updated);
  }
  if (options.increment) return scoreReply(score);
  return options.countUpdates ? added + updated : added;
}

/** Undefined when the options rule the change out. Redis: zsetAdd, t_zset.c. */
function decideScore(
  current: number | undefined,
  given: number,
  options: AddOptions,
): number | undefined {
  if (current === undefined) return options.onlyExisting ? undefined : given;
  if (options.onlyNew) return undefined;
  const score = options.increment ? current + given : given;
  if (Number.isNaN(score)) throw new CommandError("ERR resulting score is not a number (NaN)");
  if (options.onlyGreater && score <= current) return undefined;
  return options.onlyLess && score >= current ? undefined : score;
}
