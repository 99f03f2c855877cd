// Who follows whom. Redis: replication.c.
import { asCString, lowerCase, upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Address, FailoverPlan } from "../../replication/failover";
import type { Client } from "../../server/client";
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
  run: changeMaster,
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
    run: describeRole,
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
    run: failOver,
  },
];

function changeMaster({ server, peer, id }: Client, [, name, portWord]: Argv): Reply {
  const { replication } = server;
  const { master, failover } = replication;
  if (server.mode?.name === "cluster") {
    throw new CommandError("ERR REPLICAOF not allowed in cluster mode.");
  }
  if (failover.state !== "no-failover") {
    throw new CommandError("ERR REPLICAOF not allowed while failing over.");
  }
  const host = asCString(name);
  if (upperCase(host) === "NO" && upperCase(portWord) === "ONE") {
    replication.promote();
    if (master) server.log("notice", `MASTER MODE enabled (user request from 'id=${id}')`);
    return reply.ok;
  }
  if (peer === "slave")
    throw new CommandError("ERR Command is not valid when client is a replica.");
  const port = integerBetween(portWord, 0, 65535, "ERR Invalid master port");
  if (master?.port === port && lowerCase(master.host) === lowerCase(host)) {
    return reply.status("OK Already connected to specified master");
  }
  if (!server.host.network?.dial) {
    throw new CommandError("ERR Redis Lab has no network here: this server cannot follow another");
  }
  // The name goes into INFO, the log and redis.conf, each of which a space or a newline would break.
  if (!/^[!-~]{1,255}$/.test(host)) throw new CommandError("ERR Invalid master host");
  // A full sync will replace the data, here and on this server's own replicas.
  if (server.databases.some(({ values }) => values.size > 0) || server.functions.libraries.size > 0)
    server.trace?.({ kind: "flush", command: "replicaof" });
  replication.follow(host, port);
  server.log("notice", `REPLICAOF ${host}:${port} enabled (user request from 'id=${id}')`);
  return reply.ok;
}

function describeRole({ server }: Client): Reply {
  const { master, offset, replicas } = server.replication;
  if (master) return ["slave", master.host, master.port, master.state, master.client ? offset : -1];
  const online = replicas.inState("online");
  return [
    "master",
    offset,
    online.map(({ ip, port, ackedOffset }) => [ip, `${port}`, `${ackedOffset}`]),
  ];
}

function failOver({ server }: Client, argv: Argv): Reply {
  const { failover, master, replicas } = server.replication;
  const refuse = (reason: string): CommandError => new CommandError(`ERR FAILOVER ${reason}`);
  if (server.mode?.name === "cluster") {
    throw refuse("not allowed in cluster mode. Use CLUSTER FAILOVER command instead.");
  }
  if (argv.length === 2 && upperCase(argv[1]) === "ABORT") {
    if (failover.state === "no-failover") throw new CommandError("ERR No failover in progress.");
    failover.abort("Failover manually aborted");
    return reply.ok;
  }
  const plan = parsePlan(argv, server.nowMs);
  if (failover.state !== "no-failover") throw refuse("already in progress.");
  if (master) throw refuse("is not valid when server is a replica.");
  if (replicas.all.size === 0) throw refuse("requires connected replicas.");
  if (plan.force && (plan.deadline === Infinity || !plan.target)) {
    throw refuse("with force option requires both a timeout and target HOST and IP.");
  }
  if (plan.target) {
    const replica = failover.findReplica(plan.target);
    if (!replica) throw refuse("target HOST and PORT is not a replica.");
    if (replica.state !== "online") throw refuse("target replica is not online.");
  }
  failover.begin(plan);
  return reply.ok;
}

function parsePlan(argv: Argv, nowMs: number): FailoverPlan {
  const unused = new Map(Object.entries({ TIMEOUT: 1, TO: 2, FORCE: 0 }));
  let target: Address | undefined;
  let timeout = Infinity;
  for (let at = 1; at < argv.length; at++) {
    const option = upperCase(argv[at]);
    at += unused.get(option) ?? Infinity;
    if (at >= argv.length) throw syntaxError();
    unused.delete(option);
    if (option === "TO") target = { host: argv[at - 1], port: integer(argv[at]) };
    if (option === "TIMEOUT") timeout = integer(argv[at]);
    if (timeout <= 0) throw new CommandError("ERR FAILOVER timeout must be greater than 0");
  }
  return { target, deadline: nowMs + timeout, force: !unused.has("FORCE") };
}
