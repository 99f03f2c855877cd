// A command that a script sends. Redis: scriptCall, script.c.
import { type Reply, reply } from "../../common/resp/reply";
import { findScriptRefusal } from "../acl/checks";
import { type Argv, NO_REPLY } from "../commands/definition";
import { describeLimit } from "../limits";
import type { Command } from "../server/command-table";
import { findDataRefusal } from "../server/data-limits";
import { call } from "../server/dispatch";
import { NO_REPLICAS, READ_ONLY } from "../server/refusals";
import type { ScriptRun } from "./run";

/** What it takes to hold one in an array. */
const BYTES_PER_ARGUMENT = 48;

export function callFromScript(run: ScriptRun, argv: Argv): Reply {
  const { server } = run.caller;
  const { client } = server.scripts;
  const command = server.commands.find(argv);
  const refusal =
    command &&
    (findRefusal(run, command, argv) ?? server.mode?.router?.routeInScript(run, command, argv));
  if (!command || refusal !== undefined) {
    const reason = refusal ?? "ERR Unknown Redis command called from script";
    if (command) command.rejectedCalls++;
    server.stats.countError(reason);
    return reply.error(reason);
  }
  if (command.flags.has("write")) run.wrote = true;
  client.command = command;
  client.argv = argv;
  const outcome = call(client, command, argv);
  server.memory.settle();
  return outcome === NO_REPLY ? null : outcome;
}

function findRefusal(run: ScriptRun, command: Command, argv: Argv): string | undefined {
  const { flags } = command;
  const { scripts, persistence, replication } = run.caller.server;
  if (!command.accepts(argv.length)) {
    return "ERR Wrong number of args calling Redis command from script";
  }
  // Not even DEBUG lets a script start another, or unsettle the command that it is part of.
  const reenters = command.definition.group === "scripting" || command.definition.neverQueued;
  if (flags.has("noscript") && (!scripts.allowsEveryCommand || reenters)) {
    return "ERR This Redis command is not allowed from script";
  }
  if (replication.refusesStaleReads && !flags.has("stale")) {
    return "ERR Can not execute the command on a stale replica";
  }
  const denial = findScriptRefusal(run.caller, command, argv);
  if (denial) return `ERR ${denial}`;
  const writes = flags.has("write");
  if (run.readOnly && (writes || flags.has("may_replicate"))) {
    return "ERR Write commands are not allowed from read-only scripts.";
  }
  if (!writes) return undefined;
  // Once a script has written, refusing its other writes would leave half of its work done.
  if (!run.wrote) {
    if (replication.isReadOnly && !run.caller.mustBeObeyed) return READ_ONLY;
    if (persistence.writeRefusal) return persistence.writeRefusal;
    if (replication.lacksReplicas) return NO_REPLICAS;
    if (run.lacksMemory && flags.has("denyoom")) {
      return "OOM command not allowed when used memory > 'maxmemory'.";
    }
  }
  return findExceededLimit(run, command, argv);
}

/** The lab's own limits hold even then, because past them the whole tab would be lost. */
function findExceededLimit(run: ScriptRun, command: Command, argv: Argv): string | undefined {
  const { server } = run.caller;
  const { limits, propagation } = server;
  let bytes = 0;
  for (const argument of argv) {
    if (argument.length > limits.valueBytes) return describeLimit(limits, "valueBytes");
    bytes += argument.length;
  }
  const refusal = command.flags.has("denyoom") && findDataRefusal(server, bytes);
  if (refusal) return refusal;
  if (propagation.sinks.size > 0) run.heldBytes += bytes + argv.length * BYTES_PER_ARGUMENT;
  return run.heldBytes > limits.replyBytes
    ? `ERR Redis Lab limit: a script's writes wait for the AOF until it ends, and are limited to ${limits.replyBytes / 2 ** 20} MB`
    : undefined;
}
