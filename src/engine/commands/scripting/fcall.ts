import { callFunction } from "../../scripting/functions/runner";
import { ScriptRun } from "../../scripting/run";
import type { Client } from "../../server/client";
import type { Argv, CommandDefinition, Outcome } from "../definition";
import { CommandError } from "../errors";
import { findKeysEnd, runsLua } from "./script-arguments";

export const fcallCommands: readonly CommandDefinition[] = [
  define("FCALL", false, "Run a function of a library, with no other command in between."),
  define("FCALL_RO", true, "Run a function that has the flag no-writes."),
];

function define(name: string, readOnly: boolean, summary: string): CommandDefinition {
  return {
    ...runsLua("function", readOnly),
    name,
    summary,
    since: "7.0.0",
    scriptFlags: (server, argv) => server.functions.find(argv[1])?.flags,
    run: (client, argv) => call(client, argv, readOnly),
  };
}

/** Redis: fcallCommandGeneric, functions.c. */
function call(client: Client, argv: Argv, readOnly: boolean): Outcome {
  const { monitors, functions } = client.server;
  monitors.show(client, argv);
  const found = functions.find(argv[1]);
  if (!found) throw new CommandError("ERR Function not found");
  const keysEnd = findKeysEnd(argv, "ERR Bad number of keys provided");
  const { name, flags, library } = found;
  const run = new ScriptRun(client, { kind: "function", name, flags, readOnly });
  return callFunction(library, run, argv.slice(3, keysEnd), argv.slice(keysEnd));
}
