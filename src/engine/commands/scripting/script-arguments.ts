// What EVAL and FCALL have in common: after the code to run come a count, that many keys, and the rest.
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { countedKeys } from "../key-specs";

export function runsLua(
  subject: string,
  readOnly: boolean,
): Pick<CommandDefinition, "syntax" | "arity" | "flags" | "keys"> {
  return {
    syntax: `${subject} numkeys [key [key ...]] [arg [arg ...]]`,
    arity: -3,
    flags: [
      ...(["noscript", "skip_monitor", "no_mandatory_keys", "stale"] as const),
      readOnly ? "readonly" : "may_replicate",
    ],
    keys: [countedKeys(2, readOnly ? "RO access" : "RW access update")],
  };
}

/** The index after the last key. The first is at 3. */
export function findKeysEnd(argv: Argv, notAnInteger?: string): number {
  const end = 3 + integer(argv[2], notAnInteger);
  if (end > argv.length) {
    throw new CommandError("ERR Number of keys can't be greater than number of args");
  }
  if (end < 3) throw new CommandError("ERR Number of keys can't be negative");
  return end;
}
