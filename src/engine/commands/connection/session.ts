import { reply } from "../../../common/resp/reply";
import type { CommandDefinition } from "../definition";
import { wrongArity } from "../errors";
import { databaseAt, databaseIndex } from "../server/databases";

const PONG = reply.status("PONG");

export const sessionCommands: readonly CommandDefinition[] = [
  {
    name: "PING",
    summary: "Check that the server answers.",
    since: "1.0.0",
    syntax: "[message]",
    arity: -1,
    flags: ["fast"],
    tips: ["request_policy:all_shards", "response_policy:all_succeeded"],
    whileSubscribed: true,
    run(client, argv) {
      if (argv.length > 2) throw wrongArity("ping");
      // A RESP2 subscriber reads everything as a message, so the answer takes that shape.
      if (client.subscriptions > 0 && client.protocol === 2) return ["pong", argv.at(1) ?? ""];
      return argv.length === 2 ? argv[1] : PONG;
    },
  },
  {
    name: "ECHO",
    summary: "Send a message back unchanged.",
    since: "1.0.0",
    syntax: "message",
    arity: 2,
    flags: ["loading", "stale", "fast"],
    run: (_client, argv) => argv[1],
  },
  {
    name: "SELECT",
    summary: "Switch this connection to another numbered database.",
    since: "1.0.0",
    syntax: "index",
    arity: 2,
    flags: ["loading", "stale", "fast"],
    run(client, argv) {
      client.db = databaseAt(client.server, databaseIndex(argv[1]));
      return reply.ok;
    },
  },
];
