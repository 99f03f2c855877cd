// The arguments that the blocking and multi-key pops of lists and sorted sets share.
import { type Bytes, upperCase } from "../../common/bytes";
import { parseLongDouble } from "../../common/long-double";
import { parseDouble } from "../../common/numbers";
import type { Client } from "../server/client";
import { integer, integerBetween } from "./arguments";
import type { Argv } from "./definition";
import { CommandError, syntaxError } from "./errors";

/**
 * Reads a timeout in seconds and gives a `Wait`'s deadline; zero waits for ever.
 * Redis: getTimeoutFromObjectOrReply, timeout.c.
 */
export function blockingDeadline({ server }: Client, seconds: Bytes): number {
  const milliseconds = Math.ceil((parseDouble(seconds) ?? beyondDouble(seconds)) * 1000);
  if (milliseconds < 0) throw new CommandError("ERR timeout is negative");
  return milliseconds === 0 ? Infinity : server.nowMs + milliseconds;
}

/** Zero waits for ever. */
export function timeoutInMilliseconds(argument: Bytes): number {
  const timeout = integer(argument, "ERR timeout is not an integer or out of range");
  if (timeout < 0) throw new CommandError("ERR timeout is negative");
  return timeout;
}

/** Redis reads a long double, which also holds values too large or too small for a number. */
function beyondDouble(seconds: Bytes): number {
  const value = parseLongDouble(seconds);
  if (!value) throw new CommandError("ERR timeout is not a float or out of range");
  const magnitude = value.exponent > 0 ? Infinity : Number.MIN_VALUE;
  return value.significand < 0n ? -magnitude : magnitude;
}

/** `numkeys key [key ...] end [COUNT count]`, as LMPOP, ZMPOP and their blocking forms take it. */
export interface MultiPop<End> {
  readonly keys: readonly Bytes[];
  readonly end: End;
  readonly count: number;
}

/** `ends` are the two words allowed, in upper case. Redis: lmpopGenericCommand, t_list.c. */
export function parseMultiPop<const End extends string>(
  argv: Argv,
  numkeysIndex: number,
  ends: readonly End[],
): MultiPop<End> {
  const numkeys = atLeastOne(argv[numkeysIndex], "numkeys");
  const endIndex = numkeysIndex + 1 + numkeys;
  if (endIndex >= argv.length) throw syntaxError();
  const end = oneOf(argv[endIndex], ends);
  const options = argv.length - endIndex - 1;
  let count = 1;
  if (options >= 2 && upperCase(argv[endIndex + 1]) === "COUNT") {
    count = atLeastOne(argv[endIndex + 2], "count");
    if (options > 2) throw syntaxError();
  } else if (options > 0) {
    throw syntaxError();
  }
  return { keys: argv.slice(numkeysIndex + 1, endIndex), end, count };
}

/** The word, in any case, that `argument` spells. Anything else is a syntax error. */
export function oneOf<const Word extends string>(argument: Bytes, words: readonly Word[]): Word {
  const word = upperCase(argument) as Word;
  if (!words.includes(word)) throw syntaxError();
  return word;
}

function atLeastOne(argument: Bytes, name: string): number {
  return integerBetween(argument, 1, Infinity, `ERR ${name} should be greater than 0`);
}
