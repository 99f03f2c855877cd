// The commands that a client may send before it has given the password.
import { asCString, type Bytes, upperCase } from "../../../common/bytes";
import { type Protocol, type Reply, reply } from "../../../common/resp/reply";
import { DEFAULT_USER } from "../../acl/acl";
import type { Client } from "../../server/client";
import { REDIS_VERSION } from "../../version";
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { record } from "../record";
import { listModules } from "../server/module";
import { setClientName } from "./own-client";

const FLAGS = ["noscript", "loading", "stale", "fast", "no_auth", "allow_busy"] as const;

export const handshakeCommands: readonly CommandDefinition[] = [
  {
    name: "AUTH",
    summary: "Log in, as the default user unless another is named.",
    since: "1.0.0",
    syntax: "[username] password",
    arity: -2,
    flags: FLAGS,
    isSecret: (_argv, index) => index > 0,
    run(client, argv) {
      if (argv.length > 3) throw syntaxError();
      if (argv.length === 2 && client.server.acl.defaultUser.takesAnyPassword) {
        throw new CommandError(
          "ERR AUTH <password> called without any password configured for the default user. " +
            "Are you sure your configuration is correct?",
        );
      }
      const name = argv.length === 3 ? argv[1] : DEFAULT_USER;
      authenticate(client, argv[0], name, argv[argv.length - 1]);
      return reply.ok;
    },
  },
  {
    name: "HELLO",
    summary: "Choose RESP2 or RESP3, and learn what the server is.",
    since: "6.0.0",
    syntax: "[protover [AUTH username password] [SETNAME clientname]]",
    arity: -1,
    flags: FLAGS,
    isSecret: (argv, index) =>
      argv.slice(Math.max(0, index - 2), index).some((word) => upperCase(word) === "AUTH"),
    run: hello,
  },
  {
    name: "RESET",
    summary: "Make this connection as it was when new.",
    since: "6.2.0",
    syntax: "",
    arity: 1,
    flags: FLAGS,
    neverQueued: true,
    whileSubscribed: true,
    run(client) {
      if (client.peer) throw new CommandError("ERR can only reset normal client connections");
      client.leaveAllModes();
      client.db = client.server.databases[0];
      client.protocol = 2;
      client.name = "";
      client.user = client.server.acl.defaultUser;
      client.authenticated = client.server.acl.isOpen;
      if (client.replyMode === "off") client.replyMode = "on";
      return reply.status("RESET");
    },
  },
  {
    name: "QUIT",
    summary: "Have the server close this connection once it has answered.",
    since: "1.0.0",
    syntax: "",
    arity: -1,
    flags: FLAGS,
    neverQueued: true,
    whileSubscribed: true,
    run(client) {
      client.closeAfterReply = true;
      return reply.ok;
    },
  },
];

/** Options take effect one by one, so those before a bad one stay in force. */
function hello(client: Client, argv: Argv): Reply {
  const protocol = argv.length > 1 ? parseProtocol(argv[1]) : client.protocol;
  for (let at = 2; at < argv.length; at++) {
    const option = upperCase(argv[at]);
    if (option === "AUTH" && at + 2 < argv.length)
      authenticate(client, argv[0], argv[++at], argv[++at]);
    else if (option === "SETNAME" && at + 1 < argv.length) setClientName(client, argv[++at]);
    else throw new CommandError(`ERR Syntax error in HELLO option '${asCString(argv[at])}'`);
  }
  if (!client.authenticated) {
    throw new CommandError(
      "NOAUTH HELLO must be called with the client already authenticated, otherwise the HELLO " +
        "AUTH <user> <pass> option can be used to authenticate the client and select the RESP " +
        "protocol version at the same time",
    );
  }
  client.protocol = protocol;
  const { mode, replication } = client.server;
  return record({
    server: "redis",
    version: REDIS_VERSION,
    proto: protocol,
    id: client.id,
    mode: mode?.name ?? "standalone",
    role: mode?.name === "sentinel" ? undefined : replication.master ? "replica" : "master",
    modules: listModules(client.server),
  });
}

function parseProtocol(argument: Bytes): Protocol {
  const version = integer(argument, "ERR Protocol version is not an integer or out of range");
  if (version === 2 || version === 3) return version;
  throw new CommandError("NOPROTO unsupported protocol version");
}

/** A failed attempt leaves the client the user that it was. Redis: ACLAuthenticateUser, acl.c. */
function authenticate(client: Client, commandName: Bytes, username: Bytes, password: Bytes): void {
  const { acl } = client.server;
  const user = acl.find(username);
  if (!user?.accepts(password)) {
    const context = client.transaction ? "multi" : "toplevel";
    acl.log.add(client, { reason: "auth", context, object: commandName, username });
    throw new CommandError("WRONGPASS invalid username-password pair or user is disabled.");
  }
  client.user = user;
  client.authenticated = true;
}
