// Why a command may not run. Redis: the first half of processCommand, server.c.
import { asCString, upperCase } from "../../common/bytes";
import { findAclRefusal } from "../acl/checks";
import type { Argv } from "../commands/definition";
import { wrongArity } from "../commands/errors";
import type { Client } from "./client";
import type { Command } from "./command-table";
import { findDataRefusal } from "./data-limits";
import type { Server } from "./server";

const QUOTED_BYTES = 128;

export const NO_REPLICAS = "NOREPLICAS Not enough good replicas to write.";
export const READ_ONLY = "READONLY You can't write against a read only replica.";
export const MASTER_DOWN =
  "MASTERDOWN Link with MASTER is down and replica-serve-stale-data is set to 'no'.";

/** An error's text. A cluster's is marked, since its client must be able to tell where to go. */
export type Refusal = string | { readonly redirection: string };

/** The checks in Redis's order, which decides the error when several apply. */
export function findRefusal(client: Client, command: Command, argv: Argv): Refusal | undefined {
  const { config, mode, monitors, replication, tracking } = client.server;
  if (!command.accepts(argv.length)) return wrongArity(command.name).message;
  const guard = command.isProtected && (command.name === "debug" ? "debug" : "module");
  if (guard && !client.isAllowedBy(config[`enable-${guard}-command`])) {
    return (
      `ERR ${upperCase(guard)} command not allowed. If the enable-${guard}-command option is set ` +
      'to "local", you can run it from a local connection, otherwise you need to set this option ' +
      "in the configuration file, and then restart the server."
    );
  }
  if (client.mustAuthenticate && !command.flags.has("no_auth")) {
    return "NOAUTH Authentication required.";
  }
  if (client.transaction && command.flags.has("no_multi")) {
    return "ERR Command not allowed inside a transaction";
  }
  const forbidden = !client.user.unrestricted && findAclRefusal(client, command, argv);
  if (forbidden) return forbidden;
  const redirection = mode?.router?.route(client, command, argv);
  if (redirection) return { redirection };
  const shortage = findMemoryShortage(client, command);
  if (tracking.clients.size > 0) tracking.beforeCommand();
  if (shortage) return shortage;
  const { writeRefusal } = client.server.persistence;
  if (writeRefusal && (command.name === "ping" || client.wouldRun(command, "write"))) {
    if (client.peer !== "master") return writeRefusal;
    if (command.name !== "ping" && !config["replica-ignore-disk-write-errors"]) {
      client.server.abort("Replica was unable to write command to disk.");
      return writeRefusal;
    }
  }
  if (replication.lacksReplicas && client.wouldRun(command, "write")) return NO_REPLICAS;
  if (replication.isReadOnly && !client.mustBeObeyed && client.wouldRun(command, "write")) {
    return READ_ONLY;
  }
  if (client.subscriptions > 0 && client.protocol === 2 && !command.definition.whileSubscribed) {
    return (
      `ERR Can't execute '${command.name}': only (P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / ` +
      "RESET are allowed in this context"
    );
  }
  if (replication.refusesStaleReads && !client.wouldOnlyRun(command, "stale")) return MASTER_DOWN;
  const { busyRefusal } = client.server.scripts;
  if (busyRefusal && !command.flags.has("allow_busy") && client.peer !== "master")
    return busyRefusal;
  // Redis counts a monitor as a kind of replica.
  const isReplica = client.peer === "slave" || monitors.has(client);
  if (isReplica && client.wouldRun(command, "readonly", "write", "may_replicate")) {
    return "ERR Replica can't interact with the keyspace";
  }
  return undefined;
}

export function describeUnknown(server: Server, argv: Argv): string {
  if (server.commands.named(argv[0])) {
    const subcommand = asCString(argv[1], QUOTED_BYTES);
    return `ERR unknown subcommand '${subcommand}'. Try ${upperCase(argv[0])} HELP.`;
  }
  let quoted = "";
  for (let i = 1; i < argv.length && quoted.length < QUOTED_BYTES; i++) {
    quoted += `'${asCString(argv[i], QUOTED_BYTES - quoted.length)}' `;
  }
  return `ERR unknown command '${asCString(argv[0], QUOTED_BYTES)}', with args beginning with: ${quoted}`;
}

function findMemoryShortage(client: Client, command: Command): string | undefined {
  const { server } = client;
  const shortage = server.memory.makeRoom()
    ? findDataRefusal(server, client.transaction?.bytes)
    : "OOM command not allowed when used memory > 'maxmemory'.";
  return shortage && needsMemory(client, command) ? shortage : undefined;
}

/** Inside MULTI even a read needs memory, for its place in the queue. */
function needsMemory(client: Client, command: Command): boolean {
  const takesNoPlace = ["exec", "discard", "quit", "reset"].includes(command.name);
  return client.wouldRun(command, "denyoom") || (client.transaction !== undefined && !takesNoPlace);
}
