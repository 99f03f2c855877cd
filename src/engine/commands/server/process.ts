import { upperCase } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import type { ShutdownOptions } from "../../persistence/persistence";
import { AWAITING_SHUTDOWN, SHUTDOWN_FAILED } from "../../replication/shutdown";
import type { Client } from "../../server/client";
import { type Argv, type CommandDefinition, NO_REPLY, type Outcome } from "../definition";
import { CommandError, syntaxError } from "../errors";

const SHUTDOWN_OPTIONS = ["NOSAVE", "SAVE", "NOW", "FORCE", "ABORT"];

export const processCommands: readonly CommandDefinition[] = [
  {
    name: "TIME",
    summary: "Give the server's clock, as Unix seconds and microseconds.",
    since: "2.6.0",
    syntax: "",
    arity: 1,
    flags: ["loading", "stale", "fast"],
    tips: ["nondeterministic_output"],
    run({ server }) {
      const micros = server.unixMicros();
      return [String(Math.floor(micros / 1e6)), String(micros % 1e6)];
    },
  },
  {
    name: "SHUTDOWN",
    summary: "Close every connection and end the server process.",
    since: "1.0.0",
    syntax: "[NOSAVE|SAVE] [NOW] [FORCE] [ABORT]",
    arity: -1,
    flags: ["admin", "noscript", "loading", "stale", "no_multi", "allow_busy"],
    run: shutDown,
  },
];

/** From upper-case words, as SHUTDOWN and the `shutdown-on-*` settings give them. */
export function shutdownOptions(words: ReadonlySet<string>): ShutdownOptions {
  const save = words.has("SAVE") || (words.has("NOSAVE") ? false : undefined);
  return { save, force: words.has("FORCE") };
}

function shutDown(client: Client, argv: Argv): Outcome {
  const { server } = client;
  const { shutdown } = server.replication;
  const options = new Set(argv.slice(1).map(upperCase));
  const contradictory =
    (options.has("ABORT") && options.size > 1) || (options.has("SAVE") && options.has("NOSAVE"));
  if (contradictory || [...options].some((option) => !SHUTDOWN_OPTIONS.includes(option))) {
    throw syntaxError();
  }
  const { busyRefusal } = server.scripts;
  if (busyRefusal && !options.has("NOSAVE")) throw new CommandError(busyRefusal);
  if (options.has("ABORT")) {
    if (!shutdown.pending) throw new CommandError("ERR No shutdown in progress.");
    server.log("notice", "Shutdown manually aborted.");
    shutdown.abort();
    return reply.ok;
  }
  server.log("warning", "User requested shutdown...");
  const how = shutdownOptions(options);
  if (!options.has("NOW") && !busyRefusal && shutdown.waitsForReplicas(how)) {
    return server.blocking.block(client, AWAITING_SHUTDOWN);
  }
  if (!server.shutDown(how)) throw new CommandError(SHUTDOWN_FAILED);
  return NO_REPLY;
}
