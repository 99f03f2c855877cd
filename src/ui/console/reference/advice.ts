import { distance } from "fastest-levenshtein";
import { type Bytes, upperCase } from "../../../common/bytes";
import { displayBytes } from "../../../common/display";
import type { ReplyLine } from "../../../common/resp/layout";
import type { Note } from "../client/transcript";
import type { CommandIndex } from "./command-index";
import { laterOption, whereElse } from "./other-commands";

const UNKNOWN = /^\(error\) ERR unknown (sub)?command /i;
const BAD_ARGUMENTS = /^\(error\) ERR (?:syntax error|wrong number of arguments)/;
const LOCKED_OUT = /^\(error\) (?:NOAUTH Auth|NOPERM .* 'acl\|setuser' command)/;
const OUT_OF_MEMORY = /^\(error\) OOM /;
const TAB_IS_FULL = /^\(error\) .*Redis Lab limit: the data is limited/;
const LONGEST_NAME = 40;
const MOST_WORDS = 16;

/** What the lab can add to Redis's reply, given its first line. */
export function adviceOn(
  argv: readonly Bytes[],
  [first]: ReplyLine,
  index: CommandIndex,
): Note | undefined {
  if (first.role !== "error") return inertSettings(argv, index);
  if (UNKNOWN.test(first.bytes)) return explainUnknown(argv, index);
  if (LOCKED_OUT.test(first.bytes)) return { key: "lockedOut" };
  if (OUT_OF_MEMORY.test(first.bytes)) return { key: "outOfMemory" };
  if (TAB_IS_FULL.test(first.bytes)) return { key: "tabIsFull" };
  return BAD_ARGUMENTS.test(first.bytes) ? laterOption(namesIn(argv)) : undefined;
}

export function explainUnknown(argv: readonly Bytes[], index: CommandIndex): Note | undefined {
  const words = namesIn(argv);
  if (/(?:^|\/)REDIS-CLI(?:\.EXE)?$/.test(words[words[0] === "$" ? 1 : 0])) {
    return { key: "alreadyInside" };
  }
  const name = suggest(words, index);
  return whereElse(words) ?? (name ? { key: "suggestion", values: { name } } : undefined);
}

export function namesIn(argv: readonly Bytes[]): string[] {
  return argv
    .slice(0, MOST_WORDS)
    .map((word) => displayBytes(upperCase(word.slice(0, LONGEST_NAME)), false));
}

function suggest([first, second = ""]: readonly string[], index: CommandIndex): string | undefined {
  const subcommands = index.names(first);
  if (subcommands.length === 0) return closest(first, [...index.names(), "HELP", "CLEAR"]);
  const subcommand = closest(second, subcommands);
  return subcommand && `${first} ${subcommand}`;
}

function closest(typed: string, names: readonly string[]): string | undefined {
  let best: string | undefined;
  let least = typed.length > 4 ? 2.5 : 1.5;
  for (const name of names) {
    const cost = slipCost(typed, name);
    if (cost < least) [best, least] = [name, cost];
  }
  return best;
}

/** Edit distance, with a discount for the slips that people make most. */
function slipCost(typed: string, name: string): number {
  const edits = distance(typed, name);
  const letters = (word: string): string => word.split("").sort().join("");
  if (edits === 2 && letters(typed) === letters(name)) return 0.5;
  // The whole word for an abbreviation, as DELETE for DEL, or a missing space.
  if (name.length > 2 && typed.startsWith(name)) return Math.min(edits - 0.2, 1.4 + edits / 100);
  return typed[0] === name[0] ? edits - 0.1 : edits;
}

function inertSettings(argv: readonly Bytes[], index: CommandIndex): Note | undefined {
  if (namesIn(argv.slice(0, 2)).join(" ") !== "CONFIG SET") return undefined;
  const names = argv
    .filter((_, at) => at >= 2 && at % 2 === 0)
    .map((name) => name.toLowerCase())
    .filter((name) => index.settings.some((setting) => setting.name === name && setting.inert));
  return names.length > 0 ? { key: "inert", values: { names: names.join(", ") } } : undefined;
}
