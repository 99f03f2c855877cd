import { type Bytes, toBytes } from "../../../common/bytes";
import { splitArguments } from "../../../common/quoting";

export type CommandLine =
  | { readonly argv: readonly Bytes[]; readonly repeat: number }
  | { readonly problem: "unclosed-quote" | "text-after-quote" | "bad-repeat" };

const SECRET =
  /^(?:[+-]?\d+\s+)?(?:auth\b|.{0,40}redis-cli\b.*\s(?:-a|-u|--pass|auth)\s|acl\s+setuser\b|config\s+set\s.*(?:requirepass|masterauth|masteruser)|(?:hello|migrate)\s.*\bauth2?\b)/is;

/** Reads a line as redis-cli does, where a leading number says how often to send the rest. */
export function parseCommandLine(line: string): CommandLine {
  const split = splitArguments(toBytes(line));
  if (!split.ok) return { problem: split.problem };
  const { argv } = split;
  if (argv.length < 2 || !/^[+-]?\d+$/.test(argv[0])) return { argv, repeat: 1 };
  const repeat = Number(argv[0]);
  return repeat > 0 && Number.isSafeInteger(repeat)
    ? { argv: argv.slice(1), repeat }
    : { problem: "bad-repeat" };
}

/** Judged from the text, so that a line with a slip in its quoting keeps its password too. */
export function holdsSecret(line: string): boolean {
  return SECRET.test(line.replace(/["'“”‘’]/g, "").trimStart());
}
