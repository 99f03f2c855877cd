import type { Bytes } from "../../../common/bytes";
import { parseShebang, type ScriptFlags } from "../../scripting/flags";
import { ScriptRun } from "../../scripting/run";
import type { Client } from "../../server/client";
import type { Argv, CommandDefinition, Outcome } from "../definition";
import { CommandError } from "../errors";
import { findKeysEnd, runsLua } from "./script-arguments";

const SHA_LENGTH = 40;
const NO_SCRIPT = "NOSCRIPT No matching script. Please use EVAL.";

interface Variant {
  readonly bySha: boolean;
  readonly readOnly: boolean;
}

export const evalCommands: readonly CommandDefinition[] = [
  define("EVAL", "Run a Lua script, with no other command in between."),
  define("EVALSHA", "Run a cached script, named by the SHA-1 of its text."),
  define("EVAL_RO", "Run a Lua script that may not write."),
  define("EVALSHA_RO", "Run a cached script that may not write."),
];

function define(name: string, summary: string): CommandDefinition {
  const variant = { bySha: name.includes("SHA"), readOnly: name.endsWith("_RO") };
  const { bySha, readOnly } = variant;
  return {
    ...runsLua(bySha ? "sha1" : "script", readOnly),
    name,
    summary,
    since: readOnly ? "7.0.0" : "2.6.0",
    scriptFlags: (server, [, text]) =>
      bySha ? server.scripts.cache.find(text)?.flags : declaredFlags(text),
    run: (client, argv) => evaluate(client, argv, variant),
  };
}

/** Redis: evalGenericCommand, eval.c. */
function evaluate(client: Client, argv: Argv, { bySha, readOnly }: Variant): Outcome {
  const { monitors, scripts } = client.server;
  monitors.show(client, argv);
  if (bySha && argv[1].length !== SHA_LENGTH) throw new CommandError(NO_SCRIPT);
  const keysEnd = findKeysEnd(argv);
  const script = bySha ? scripts.cache.find(argv[1]) : scripts.cache.load(argv[1]);
  if (!script) throw new CommandError(NO_SCRIPT);
  const run = new ScriptRun(client, {
    kind: "eval",
    name: script.sha,
    flags: script.flags,
    readOnly,
  });
  return scripts.cache.run(script, run, argv.slice(3, keysEnd), argv.slice(keysEnd));
}

/** A faulty first line is reported when the command runs. */
function declaredFlags(body: Bytes): ScriptFlags | undefined {
  try {
    return parseShebang(body);
  } catch {
    return undefined;
  }
}
