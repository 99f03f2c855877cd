import { asCString, toBytes, upperCase } from "../../common/bytes";
import { isErrorReply, type Reply, reply } from "../../common/resp/reply";
import { type Argv, NO_REPLY, type Outcome } from "../commands/definition";
import { CommandError, wrongArity } from "../commands/errors";
import { describeLimit } from "../limits";
import { Work } from "../work";
import type { Client } from "./client";
import type { Command } from "./command-table";
import type { Server } from "./server";

const QUEUED = reply.status("QUEUED");
const QUOTED_BYTES = 128;

/**
 * Takes one command from any client: refuses it, queues it or runs it, and sends the reply, which it
 * also returns. Redis: processCommand, server.c.
 */
export function processCommand(client: Client, argv: Argv): Outcome {
  const { server } = client;
  server.environment.meter.charge(Work.Dispatch);
  const command = server.commands.find(argv);
  client.beginCommand(command, argv);
  const refusal = command ? findRefusal(client, command, argv) : describeUnknown(server, argv);
  let outcome: Outcome;
  if (!command || refusal !== undefined) {
    outcome = refuse(client, command, refusal ?? "");
  } else if (client.transaction && !command.definition.neverQueued) {
    client.transaction.queue.push({ command, argv });
    outcome = QUEUED;
  } else {
    outcome = call(client, command, argv, server.freezeTime());
  }
  if (outcome !== NO_REPLY) client.send(outcome);
  client.endCommand();
  server.finishCommand();
  server.blocking.serveReadyKeys();
  return outcome;
}

/**
 * Runs a command that has passed its checks, and returns its reply unsent. EXEC comes in here, as
 * scripts will, with the keyspace's clock still frozen. Redis: call, server.c.
 */
export function call(
  client: Client,
  command: Command,
  argv: Argv,
  start = client.server.clock.nanos(),
): Outcome {
  const { server } = client;
  const dirtyBefore = server.dirty;
  let outcome: Outcome;
  try {
    if (!command.run) throw wrongArity(command.name);
    outcome = command.run(client, argv);
  } catch (thrown) {
    outcome = replyToException(server, command, thrown);
  }
  const duration = server.clock.nanos() - start;
  command.calls++;
  command.nanos += duration;
  server.stats.commands++;
  if (outcome !== NO_REPLY && isErrorReply(outcome)) {
    command.failedCalls++;
    server.stats.countError(outcome.text);
  }
  server.slowlog.consider(client, command, argv, duration);
  server.monitors.feed(client, command, argv);
  // The commands inside EXEC have each been propagated already.
  const changedData = server.dirty > dirtyBefore && !command.definition.neverQueued;
  server.propagation.addCommand(client, changedData ? argv : undefined);
  return outcome;
}

/** A fault in the lab itself becomes an error reply and a log entry, and the server lives on. */
export function replyToException(
  server: Server,
  command: Command | undefined,
  thrown: unknown,
): Reply {
  if (thrown instanceof CommandError) return reply.error(thrown.message);
  const detail = thrown instanceof Error ? thrown.stack : undefined;
  server.log("warning", `Internal error in '${command?.name}': ${detail ?? String(thrown)}`);
  return reply.error(
    toBytes(`ERR Redis Lab internal error in '${command?.name}': ${String(thrown)}`),
  );
}

/** The checks in Redis's order, which decides the error when several apply. */
function findRefusal(client: Client, command: Command, argv: Argv): string | undefined {
  if (!command.accepts(argv.length)) return wrongArity(command.name).message;
  if (command.isProtected && !mayDebug(client)) {
    return (
      'ERR DEBUG command not allowed. If the enable-debug-command option is set to "local", you ' +
      "can run it from a local connection, otherwise you need to set this option in the " +
      "configuration file, and then restart the server."
    );
  }
  if (client.transaction && command.flags.has("no_multi")) {
    return "ERR Command not allowed inside a transaction";
  }
  const shortage = findMemoryShortage(client, command);
  if (shortage) return shortage;
  if (client.subscriptions > 0 && client.protocol === 2 && !command.definition.whileSubscribed) {
    return (
      `ERR Can't execute '${command.name}': only (P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / ` +
      "RESET are allowed in this context"
    );
  }
  return undefined;
}

function findMemoryShortage(client: Client, command: Command): string | undefined {
  const { memory, limits } = client.server;
  const fits = memory.makeRoom();
  const withinLimit = memory.dataBytes <= limits.dataBytes;
  if ((fits && withinLimit) || !needsMemory(client, command)) return undefined;
  return fits
    ? describeLimit(limits, "dataBytes")
    : "OOM command not allowed when used memory > 'maxmemory'.";
}

/** Inside MULTI even a read needs memory, for its place in the queue. */
function needsMemory({ transaction }: Client, command: Command): boolean {
  if (!transaction) return command.mayGrowData;
  if (command.name === "exec") return transaction.queue.some((next) => next.command.mayGrowData);
  return !["discard", "quit", "reset"].includes(command.name);
}

function mayDebug({ server, connection }: Client): boolean {
  const allowed = server.config["enable-debug-command"];
  return allowed === "yes" || (allowed === "local" && (connection?.socket.isLocal ?? true));
}

function describeUnknown(server: Server, argv: Argv): string {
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

/** A refusal inside MULTI dooms the whole transaction. Redis: rejectCommand, server.c. */
function refuse(client: Client, command: Command | undefined, reason: string): Reply {
  const { server } = client;
  if (client.transaction) client.transaction.doomed = true;
  if (command) command.rejectedCalls++;
  if (command?.name === "exec") {
    client.endTransaction();
    server.monitors.feed(client, command, client.argv);
    reason = `EXECABORT Transaction discarded because of: ${reason.replace(/^ERR /, "")}`;
  }
  server.stats.countError(reason);
  return reply.error(reason);
}
