// The subcommands of CLIENT that concern the caller's own connection.
import { type Bytes, upperCase } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { type CommandDefinition, NO_REPLY } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { describeClients } from "./describe-clients";

const FLAGS = ["noscript", "loading", "stale"] as const;

export const ownClientCommands: readonly CommandDefinition[] = [
  {
    name: "CLIENT ID",
    summary: "Give this connection's number, which is never used again.",
    since: "5.0.0",
    syntax: "",
    arity: 2,
    flags: FLAGS,
    run: (client) => client.id,
  },
  {
    name: "CLIENT INFO",
    summary: "Describe this connection, as one line of CLIENT LIST.",
    since: "6.2.0",
    syntax: "",
    arity: 2,
    flags: FLAGS,
    tips: ["nondeterministic_output"],
    run: (client) => describeClients([client], client),
  },
  {
    name: "CLIENT SETNAME",
    summary: "Label this connection for CLIENT LIST and the slow log.",
    since: "2.6.9",
    syntax: "connection-name",
    arity: 3,
    flags: FLAGS,
    run(client, argv) {
      setClientName(client, argv[2]);
      return reply.ok;
    },
  },
  {
    name: "CLIENT GETNAME",
    summary: "Give this connection's label.",
    since: "2.6.9",
    syntax: "",
    arity: 2,
    flags: FLAGS,
    run: (client) => client.name || null,
  },
  {
    name: "CLIENT REPLY",
    summary: "Turn this connection's replies on or off, or drop the next one.",
    since: "3.2.0",
    syntax: "ON|OFF|SKIP",
    arity: 3,
    flags: FLAGS,
    run(client, argv) {
      const mode = upperCase(argv[2]);
      if (mode === "ON") client.replyMode = "on";
      else if (mode === "OFF") client.replyMode = "off";
      else if (mode !== "SKIP") throw syntaxError();
      else if (client.replyMode !== "off") client.replyMode = "skipNext";
      return mode === "ON" ? reply.ok : NO_REPLY;
    },
  },
  {
    name: "CLIENT NO-EVICT",
    summary: "Mark this connection as one to spare when clients use too much memory.",
    since: "7.0.0",
    syntax: "ON|OFF",
    arity: 3,
    flags: ["admin", ...FLAGS],
    run(client, argv) {
      const mode = upperCase(argv[2]);
      if (mode !== "ON" && mode !== "OFF") throw syntaxError();
      client.noEvict = mode === "ON";
      return reply.ok;
    },
  },
];

/** A space or a newline in a name would break the format of CLIENT LIST. */
export function setClientName(client: Client, name: Bytes): void {
  if (/[^!-~]/.test(name)) {
    throw new CommandError(
      "ERR Client names cannot contain spaces, newlines or special characters.",
    );
  }
  client.name = name;
}
