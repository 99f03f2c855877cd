import { asCString, type Bytes } from "../../common/bytes";
import { splitArguments } from "../../common/quoting";
import type { CommandFlag } from "../commands/definition";
import { CommandError } from "../commands/errors";

/** What a script declares about itself, so that the server can refuse it before it starts. */
export const SCRIPT_FLAGS = [
  "no-writes",
  "allow-oom",
  "allow-stale",
  "no-cluster",
  "allow-cross-slot-keys",
] as const;

export type ScriptFlag = (typeof SCRIPT_FLAGS)[number];
export type ScriptFlags = ReadonlySet<ScriptFlag>;

/** Reads `#!lua flags=...`. A script without that line declares nothing. Redis: evalExtractShebangFlags. */
export function parseShebang(body: Bytes): ScriptFlags | undefined {
  if (!body.startsWith("#!")) return undefined;
  const end = asCString(body).indexOf("\n");
  if (end < 0) throw new CommandError("ERR Invalid script shebang");
  const split = splitArguments(body.slice(0, end));
  if (!split.ok) throw new CommandError("ERR Invalid engine in script shebang");
  const [engine, ...options] = split.argv;
  if (engine !== "#!lua") {
    throw new CommandError(`ERR Unexpected engine in script shebang: ${engine}`);
  }
  return new Set(options.flatMap(parseOption));
}

function parseOption(option: Bytes): ScriptFlag[] {
  if (!option.startsWith("flags=")) {
    throw new CommandError(`ERR Unknown lua shebang option: ${option}`);
  }
  const list = option.slice("flags=".length);
  return (list === "" ? [] : list.split(",")).map((name) => {
    const flag = SCRIPT_FLAGS.find((known) => known === name);
    if (!flag) throw new CommandError(`ERR Unexpected flag in script shebang: ${name}`);
    return flag;
  });
}

export function needsMemory(flags: ScriptFlags): boolean {
  return !flags.has("no-writes") && !flags.has("allow-oom");
}

/** A declaration replaces what EVAL or FCALL would otherwise count as. Redis: scriptFlagsToCmdFlags. */
export function impliesFlag(flags: ScriptFlags, flag: CommandFlag): boolean | undefined {
  if (flag === "write") return !flags.has("no-writes");
  if (flag === "denyoom") return needsMemory(flags);
  if (flag === "stale") return flags.has("allow-stale");
  return flag === "may_replicate" ? false : undefined;
}
