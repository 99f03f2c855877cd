// The arguments of XREAD and XREADGROUP.
import { type Bytes, upperCase } from "../../../common/bytes";
import { integer } from "../arguments";
import type { Argv } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { timeoutInMilliseconds } from "../timeouts";

export interface ReadOptions {
  readonly keys: readonly Bytes[];
  /** One for each key, as typed. */
  readonly ids: readonly Bytes[];
  readonly count: number | undefined;
  /** In milliseconds; zero waits for ever. */
  readonly timeout: number | undefined;
  readonly member: Member | undefined;
}

export interface Member {
  readonly group: Bytes;
  readonly consumer: Bytes;
  /** False under NOACK, where an entry is forgotten as soon as it is sent. */
  readonly acknowledges: boolean;
}

export function parseReadOptions(argv: Argv, inGroup: boolean, inScript: boolean): ReadOptions {
  let count = 0;
  let timeout: number | undefined;
  let names: Argv | undefined;
  let acknowledges = true;
  for (let at = 1; at < argv.length; at++) {
    const word = upperCase(argv[at]);
    const left = argv.length - at - 1;
    if (word === "BLOCK" && left > 0) {
      if (inScript) {
        throw new CommandError(
          `ERR ${argv[0]} command is not allowed with BLOCK option from scripts`,
        );
      }
      timeout = timeoutInMilliseconds(argv[++at]);
    } else if (word === "COUNT" && left > 0) {
      count = integer(argv[++at]);
    } else if (word === "GROUP" && left > 1) {
      if (!inGroup) throw onlyInGroup(word);
      names = [argv[++at], argv[++at]];
    } else if (word === "NOACK") {
      if (!inGroup) throw onlyInGroup(word);
      acknowledges = false;
    } else if (word === "STREAMS" && left > 0) {
      if (left % 2 === 1) {
        throw new CommandError(
          "ERR Unbalanced XREAD list of streams: for each stream key an ID or '$' must be specified.",
        );
      }
      if (inGroup && !names) throw new CommandError("ERR Missing GROUP option for XREADGROUP");
      return {
        keys: argv.slice(at + 1, -left / 2),
        ids: argv.slice(-left / 2),
        count: count > 0 ? count : undefined,
        timeout,
        member: names && { group: names[0], consumer: names[1], acknowledges },
      };
    } else {
      break;
    }
  }
  throw syntaxError();
}

function onlyInGroup(option: string): CommandError {
  return new CommandError(
    `ERR The ${option} option is only supported by XREADGROUP. You called XREAD instead.`,
  );
}
