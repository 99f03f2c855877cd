// The server is always a master. Redis: replication.c.
import { upperCase } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import { integer, integerBetween } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";

const replicaOf: CommandDefinition = {
  name: "REPLICAOF",
  summary: "Follow another server, or with NO ONE be a master.",
  since: "5.0.0",
  syntax: "host port",
  arity: 3,
  flags: ["no_async_loading", "admin", "noscript", "stale"],
  run(_client, [, host, port]) {
    if (upperCase(host) === "NO" && upperCase(port) === "ONE") return reply.ok;
    integerBetween(port, 0, 65535, "ERR Invalid master port");
    throw new CommandError("ERR Redis Lab has no replica mode: it cannot follow another server");
  },
};

export const roleCommands: readonly CommandDefinition[] = [
  {
    name: "ROLE",
    summary: "Say whether this is a master or a replica, with its offset and its replicas.",
    since: "2.8.12",
    syntax: "",
    arity: 1,
    flags: ["noscript", "loading", "stale", "fast"],
    acl: ["admin", "dangerous"],
    run: ({ server: { replicas } }) => [
      "master",
      replicas.offset,
      replicas.addresses().map(({ ip, port }) => [ip, `${port}`, "0"]),
    ],
  },
  replicaOf,
  {
    ...replicaOf,
    name: "SLAVEOF",
    since: "1.0.0",
    deprecated: { since: "5.0.0", replacedBy: "REPLICAOF" },
  },
  {
    name: "FAILOVER",
    summary: "Swap roles with a replica, once it has caught up.",
    since: "6.2.0",
    syntax: "[TO host port [FORCE]] [ABORT] [TIMEOUT milliseconds]",
    arity: -1,
    flags: ["admin", "noscript", "stale"],
    run({ server }, argv) {
      if (argv.length === 2 && upperCase(argv[1]) === "ABORT") {
        throw new CommandError("ERR No failover in progress.");
      }
      checkFailoverOptions(argv);
      if (server.replicas.clients.size > 0) {
        throw new CommandError("ERR Redis Lab cannot follow another server, so cannot fail over");
      }
      throw new CommandError("ERR FAILOVER requires connected replicas.");
    },
  },
];

function checkFailoverOptions(argv: Argv): void {
  const unused = new Map(Object.entries({ TIMEOUT: 1, TO: 2, FORCE: 0 }));
  for (let at = 1; at < argv.length; at++) {
    const option = upperCase(argv[at]);
    at += unused.get(option) ?? Infinity;
    if (at >= argv.length) throw syntaxError();
    unused.delete(option);
    if (option === "TO") integer(argv[at]);
    if (option === "TIMEOUT" && integer(argv[at]) <= 0) {
      throw new CommandError("ERR FAILOVER timeout must be greater than 0");
    }
  }
}
