import { type Bytes, upperCase } from "../../../common/bytes";
import type { Int64 } from "../../../common/numbers";
import { int64 } from "../arguments";
import { invalidExpireTime, type TimeForm, toDeadline } from "../deadlines";
import type { Argv } from "../definition";
import { syntaxError } from "../errors";

/** What SET and GETEX accept. */
export interface Options {
  condition?: "NX" | "XX";
  returnsOld?: true;
  expiry?: TimeForm | "KEEPTTL" | "PERSIST";
  /** The argument of a TimeForm. */
  time?: Bytes;
}

/** An option may be repeated, but not contradicted. Redis: parseExtendedStringArgumentsOrReply. */
export function parseOptions(argv: Argv, command: "set" | "getex"): Options {
  const isSet = command === "set";
  const options: Options = {};
  for (let at = isSet ? 3 : 2; at < argv.length; at++) {
    const word = upperCase(argv[at]);
    if (isSet && word === "GET") {
      options.returnsOld = true;
    } else if (isSet && (word === "NX" || word === "XX")) {
      options.condition = agree(options.condition, word);
    } else if (word === (isSet ? "KEEPTTL" : "PERSIST")) {
      options.expiry = agree(options.expiry, isSet ? "KEEPTTL" : "PERSIST");
    } else if (isTimeForm(word) && at + 1 < argv.length) {
      options.expiry = agree(options.expiry, word);
      options.time = argv[++at];
    } else {
      throw syntaxError();
    }
  }
  return options;
}

/** Unlike EXPIRE, these commands refuse a time that is not positive. */
export function deadlineOf(
  { expiry, time }: Options,
  command: string,
  nowMs: number,
): Int64 | undefined {
  if (time === undefined || !isTimeForm(expiry)) return undefined;
  const amount = int64(time);
  const deadline = amount > 0 ? toDeadline(amount, expiry, nowMs) : undefined;
  if (deadline === undefined) throw invalidExpireTime(command);
  return deadline;
}

function isTimeForm(word: Bytes | undefined): word is TimeForm {
  return word === "EX" || word === "PX" || word === "EXAT" || word === "PXAT";
}

function agree<Word extends string>(earlier: Word | undefined, word: Word): Word {
  if (earlier !== undefined && earlier !== word) throw syntaxError();
  return word;
}
