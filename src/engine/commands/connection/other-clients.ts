// The subcommands of CLIENT with which an administrator acts on other connections.
import { asCString, type Bytes, upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { parseClientType } from "../../config/special-types";
import type { Client } from "../../server/client";
import { POSTPONED } from "../../server/pause";
import { integer, integerBetween } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { subcommandSyntaxError } from "../help";
import { timeoutInMilliseconds } from "../timeouts";
import { describeClients } from "./describe-clients";

const FLAGS = ["admin", "noscript", "loading", "stale"] as const;

type Filter = (candidate: Client) => boolean;

export const otherClientCommands: readonly CommandDefinition[] = [
  {
    name: "CLIENT LIST",
    summary: "Describe the connections, one on each line.",
    since: "2.4.0",
    syntax: "[TYPE NORMAL|MASTER|REPLICA|PUBSUB] [ID client-id [client-id ...]]",
    arity: -2,
    flags: FLAGS,
    tips: ["nondeterministic_output"],
    run: (client, argv) => describeClients(selectClients(client, argv), client),
  },
  {
    name: "CLIENT KILL",
    summary: "Close the connection at an address, or all those that pass the filters.",
    since: "2.4.0",
    syntax:
      "[ip:port] [ID client-id] [TYPE NORMAL|MASTER|SLAVE|REPLICA|PUBSUB] [USER username] " +
      "[ADDR ip:port] [LADDR ip:port] [SKIPME yes/no]",
    arity: -3,
    flags: FLAGS,
    run(client, argv) {
      if (argv.length > 3) return kill(client, parseKillFilters(client, argv));
      if (kill(client, [parseKillFilter(client, "ADDR", argv[2])]) > 0) return reply.ok;
      throw new CommandError("ERR No such client");
    },
  },
  {
    name: "CLIENT UNBLOCK",
    summary: "End another connection's blocking command, as a timeout or with an error.",
    since: "5.0.0",
    syntax: "client-id [TIMEOUT|ERROR]",
    arity: -3,
    flags: FLAGS,
    run: unblock,
  },
  {
    name: "CLIENT PAUSE",
    summary: "Put off all commands, or only writes, for some milliseconds.",
    since: "2.9.50",
    syntax: "timeout [WRITE|ALL]",
    arity: -3,
    flags: FLAGS,
    run({ server }, argv) {
      if (argv.length > 4) throw subcommandSyntaxError(argv);
      const mode = upperCase(argv.at(3) ?? "ALL");
      if (mode !== "ALL" && mode !== "WRITE") {
        throw new CommandError("ERR CLIENT PAUSE mode must be WRITE or ALL");
      }
      const timeout = timeoutInMilliseconds(argv[2]);
      server.pause.begin(mode === "ALL" ? "all" : "write", timeout && server.nowMs + timeout);
      return reply.ok;
    },
  },
  {
    name: "CLIENT UNPAUSE",
    summary: "End a pause early.",
    since: "6.2.0",
    syntax: "",
    arity: 2,
    flags: FLAGS,
    run({ server }) {
      server.pause.end();
      return reply.ok;
    },
  },
];

function selectClients({ server: { clients } }: Client, argv: Argv): Client[] {
  if (argv.length === 2) return [...clients.values()];
  const option = upperCase(argv[2]);
  if (option === "TYPE" && argv.length === 4) return [...clients.values()].filter(ofType(argv[3]));
  if (option !== "ID" || argv.length === 3) throw syntaxError();
  return argv.slice(3).flatMap((id) => clients.get(integer(id, "ERR Invalid client ID")) ?? []);
}

function ofType(word: Bytes): Filter {
  const type = parseClientType(word);
  if (!type) throw new CommandError(`ERR Unknown client type '${asCString(word)}'`);
  return (candidate) => candidate.type === type;
}

/** Of two filters of one kind, the later counts. */
function parseKillFilters(client: Client, argv: Argv): Filter[] {
  const filters = new Map([["SKIPME", parseKillFilter(client, "SKIPME", "yes")]]);
  for (let at = 2; at < argv.length; at += 2) {
    if (at + 1 === argv.length) throw syntaxError();
    const option = upperCase(argv[at]);
    filters.set(option, parseKillFilter(client, option, argv[at + 1]));
  }
  return [...filters.values()];
}

function parseKillFilter(client: Client, option: string, value: Bytes): Filter {
  switch (option) {
    case "ID": {
      const id = integerBetween(value, 1, Infinity, "ERR client-id should be greater than 0");
      return (candidate) => candidate.id === id;
    }
    case "TYPE":
      return ofType(value);
    case "ADDR":
      return ({ connection }) => connection?.socket.peerAddress === value;
    case "LADDR":
      return ({ connection }) => connection?.socket.localAddress === value;
    case "USER":
      if (client.server.acl.find(value)) return ({ user }) => user.name === value;
      throw new CommandError(`ERR No such user '${asCString(value)}'`);
    case "SKIPME":
      if (upperCase(value) === "YES") return (candidate) => candidate !== client;
      if (upperCase(value) === "NO") return () => true;
  }
  throw syntaxError();
}

function kill(client: Client, filters: readonly Filter[]): number {
  const victims = [...client.server.clients.values()].filter((candidate) =>
    filters.every((passes) => passes(candidate)),
  );
  for (const victim of victims) victim.kill();
  return victims.length;
}

function unblock({ server }: Client, argv: Argv): Reply {
  if (argv.length > 4) throw subcommandSyntaxError(argv);
  const reason = upperCase(argv.at(3) ?? "TIMEOUT");
  if (reason !== "TIMEOUT" && reason !== "ERROR") {
    throw new CommandError("ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR");
  }
  const target = server.clients.get(integer(argv[2]));
  if (!target?.wait || target.wait === POSTPONED) return 0;
  const error = reply.error("UNBLOCKED client unblocked via CLIENT UNBLOCK");
  server.blocking.interrupt(target, reason === "ERROR" ? error : undefined);
  return 1;
}
