import { toBytes } from "../../common/bytes";
import { isArrayReply, isErrorReply, type Reply, reply } from "../../common/resp/reply";
import type { Nanos } from "../../common/time";
import { type Argv, NO_REPLY, type Outcome } from "../commands/definition";
import { CommandError, wrongArity } from "../commands/errors";
import { reportPeerErrors } from "../replication/peer-errors";
import { Work } from "../work";
import type { Client } from "./client";
import type { Command } from "./command-table";
import { describeUnknown, findRefusal, type Refusal } from "./refusals";
import type { Server } from "./server";

const QUEUED = reply.status("QUEUED");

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
  } else if ((server.pause.mode !== "off" || client.peer) && isPostponed(client, command, argv)) {
    outcome = NO_REPLY;
  } else if (client.transaction && !command.definition.neverQueued) {
    const willRun = !client.transaction.doomed && !server.watches.isMarked(client);
    if (willRun) client.transaction.add(command, argv);
    outcome = QUEUED;
  } else {
    outcome = call(client, command, argv, server.freezeTime());
  }
  return answer(client, command, outcome);
}

function answer(client: Client, command: Command | undefined, outcome: Outcome): Outcome {
  const { server } = client;
  if (outcome !== NO_REPLY) client.send(outcome);
  else if (server.scripts.isSuspendedFor(client)) {
    return server.scripts.later(answer.bind(null, client, command));
  }
  if (!client.wait) client.endCommand();
  // A command let in during a script must not release the script's writes or wake anyone for them.
  if (server.scripts.suspended) return outcome;
  server.finishCommand(command);
  client.replicationOffset = server.replication.offset;
  if (client.peer && !client.wait) {
    if (outcome !== NO_REPLY) reportPeerErrors(client, outcome);
    if (client.peer === "master") server.replication.master?.applied(client);
  }
  server.blocking.serveReadyKeys();
  return outcome;
}

/**
 * Runs a command that has passed its checks, and returns its reply unsent. EXEC comes in here,
 * with the keyspace's clock still frozen. Redis: call, server.c.
 */
export function call(
  client: Client,
  command: Command,
  argv: Argv,
  start = client.server.clock.nanos(),
): Outcome {
  const { server } = client;
  const dirtyBefore = server.dirty;
  const stopFollowing = server.environment.follower?.(client, command, argv);
  let outcome: Outcome;
  try {
    if (!command.run) throw wrongArity(command.name);
    outcome = command.run(client, argv);
  } catch (thrown) {
    outcome = replyToException(server, command, thrown);
  }
  stopFollowing?.();
  if (outcome === NO_REPLY && server.scripts.isSuspendedFor(client)) {
    return server.scripts.later(account.bind(null, client, command, argv, start, dirtyBefore));
  }
  return account(client, command, argv, start, dirtyBefore, outcome);
}

/** Statistics, logs and propagation for a command that has finished. */
function account(
  client: Client,
  command: Command,
  argv: Argv,
  start: Nanos,
  dirtyBefore: number,
  outcome: Outcome,
): Outcome {
  const { server } = client;
  // Redis builds a reply as the command runs, so a long one counts towards SLOWLOG.
  if (typeof outcome === "object" && outcome !== null) {
    const items = "items" in outcome ? outcome.items : outcome;
    if (isArrayReply(items)) server.environment.meter.charge(Work.ReplyElement, items.length);
  }
  const duration = server.clock.nanos() - start;
  if (server.tracking.clients.size > 0) server.tracking.noteReads(command, argv);
  command.calls++;
  command.nanos += duration;
  server.stats.commands++;
  if (outcome !== NO_REPLY && isErrorReply(outcome)) {
    command.failedCalls++;
    if (!("counted" in outcome)) server.stats.countError(outcome.text);
  }
  server.latency.recordCommand(client, command, duration);
  server.slowlog.consider(client, command, argv, duration);
  server.monitors.feed(client, command, argv);
  const changedData = server.dirty > dirtyBefore && !command.runsOthers;
  if (changedData || client.propagateAs) server.persistence.aof.replayTime += duration;
  server.propagation.addCommand(
    client,
    changedData ? argv : undefined,
    server.scripts.running?.targets,
  );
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

function isPostponed(client: Client, command: Command, argv: Argv): boolean {
  const { monitors, pause, scripts } = client.server;
  if (monitors.has(client) || client.peer === "slave") return false;
  // A master's write must neither be refused nor land in the middle of a script.
  if (client.peer && scripts.suspended) return pause.hold(client, argv);
  if (pause.mode === "off") return false;
  return pause.postpones(client, argv, client.wouldRun(command, "write", "may_replicate"));
}

/** A refusal inside MULTI dooms the whole transaction. Redis: rejectCommand, server.c. */
function refuse(client: Client, command: Command | undefined, refusal: Refusal): Reply {
  const { server } = client;
  let reason = typeof refusal === "string" ? refusal : refusal.redirection;
  if (client.transaction) client.transaction.doomed = true;
  if (command) command.rejectedCalls++;
  if (command?.name === "exec") {
    client.endTransaction();
    if (typeof refusal === "string") {
      server.monitors.feed(client, command, client.argv);
      reason = `EXECABORT Transaction discarded because of: ${reason.replace(/^ERR /, "")}`;
    }
  }
  server.stats.countError(reason);
  return reply.error(reason);
}
