import { type Reply, reply } from "../../../common/resp/reply";
import { leastReplyBytes, LONGEST_REPLY } from "../../../common/resp/size";
import { findExecRefusal } from "../../acl/checks";
import { describeLimit } from "../../limits";
import type { Client } from "../../server/client";
import { call } from "../../server/dispatch";
import { Transaction } from "../../server/transaction";
import { defineCommands, NO_REPLY, type Outcome } from "../definition";
import { CommandError } from "../errors";
import { keysFrom } from "../key-specs";

const FLAGS = ["noscript", "loading", "stale", "fast", "allow_busy"] as const;

export const transactionCommands = defineCommands("transactions", [
  {
    name: "MULTI",
    summary: "Queue the commands that follow, until EXEC or DISCARD.",
    since: "1.2.0",
    syntax: "",
    arity: 1,
    flags: FLAGS,
    neverQueued: true,
    run(client) {
      if (client.transaction) throw new CommandError("ERR MULTI calls can not be nested");
      client.transaction = new Transaction();
      return reply.ok;
    },
  },
  {
    name: "EXEC",
    summary: "Run the queued commands with nothing in between, unless a watched key has changed.",
    since: "1.2.0",
    syntax: "",
    arity: 1,
    flags: ["noscript", "loading", "stale", "skip_slowlog"],
    neverQueued: true,
    run(client) {
      const { transaction } = client;
      if (!transaction) throw new CommandError("ERR EXEC without MULTI");
      const broken = client.server.watches.isBroken(client);
      client.server.watches.forget(client);
      if (!transaction.doomed && !broken) return runQueue(client, transaction);
      client.transaction = undefined;
      if (!transaction.doomed) return reply.nullArray;
      throw new CommandError("EXECABORT Transaction discarded because of previous errors.");
    },
  },
  {
    name: "DISCARD",
    summary: "Throw the queued commands away, and stop watching keys.",
    since: "2.0.0",
    syntax: "",
    arity: 1,
    flags: FLAGS,
    neverQueued: true,
    run(client) {
      if (!client.transaction) throw new CommandError("ERR DISCARD without MULTI");
      client.endTransaction();
      return reply.ok;
    },
  },
  {
    name: "WATCH",
    summary: "Make the next EXEC fail if one of these keys changes first.",
    since: "2.2.0",
    syntax: "key [key ...]",
    arity: -2,
    flags: FLAGS,
    keys: [keysFrom(1, "RO")],
    neverQueued: true,
    run(client, argv) {
      if (client.transaction) throw new CommandError("ERR WATCH inside MULTI is not allowed");
      for (const key of argv.slice(1)) client.server.watches.add(client, key);
      return reply.ok;
    },
  },
  {
    name: "UNWATCH",
    summary: "Stop watching keys.",
    since: "2.2.0",
    syntax: "",
    arity: 1,
    flags: FLAGS,
    run(client) {
      client.server.watches.forget(client);
      return reply.ok;
    },
  },
]);

/**
 * Atomic only because nothing else runs meanwhile. A command that fails puts its error in the reply
 * and the rest go on. Redis: execCommand, multi.c.
 */
function runQueue(client: Client, { queue }: Transaction): Outcome {
  const { limits, scripts, stats } = client.server;
  // Redis 7.0 writes a message that the client sends to itself into the middle of EXEC's array.
  const pushes: Reply[] = [];
  const answers: Reply[] = [];
  // Once its reply cannot be sent, a transaction keeps no answers and skips reads, but still writes.
  const onlyReads = queue.every(({ command }) => command.flags.has("readonly"));
  let room = onlyReads ? limits.replyBytes : LONGEST_REPLY;
  const record = (outcome: Outcome): void => {
    const answer = outcome === NO_REPLY || room < 0 ? null : outcome;
    room -= leastReplyBytes(answer);
    answers.push(pushes.length === 0 ? answer : reply.sequence([...pushes.splice(0), answer]));
  };
  const resume = (outcome: Outcome): Outcome => {
    record(outcome);
    return runRest();
  };
  const runRest = (): Outcome => {
    while (answers.length < queue.length) {
      const { command, argv } = queue[answers.length];
      if (room < 0 && command.flags.has("readonly")) {
        record(null);
        continue;
      }
      const refusal = findExecRefusal(client, command, argv);
      if (refusal) stats.countError(refusal);
      const outcome = refusal ? reply.error(refusal) : call(client, command, argv);
      if (scripts.isSuspendedFor(client)) return scripts.later(resume);
      record(outcome);
    }
    client.mayBlock = true;
    client.heldPushes = client.transaction = undefined;
    return room < 0 ? reply.error(describeLimit(limits, "replyBytes")) : answers;
  };
  if (client.connection) client.heldPushes = pushes;
  client.mayBlock = false;
  return runRest();
}
