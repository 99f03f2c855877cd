import { type Bytes, lowerCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { isLazyFlush } from "../../memory/lazy-free";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import { integerBetween } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";

const FLUSH = {
  since: "1.0.0",
  syntax: "[ASYNC|SYNC]",
  arity: -1,
  flags: ["write"],
  acl: ["keyspace", "dangerous"],
  tips: ["request_policy:all_shards", "response_policy:all_succeeded"],
} as const;

export const databaseCommands: readonly CommandDefinition[] = [
  {
    name: "DBSIZE",
    summary: "Count the keys in the selected database, with those that are dead but still stored.",
    since: "1.0.0",
    syntax: "",
    arity: 1,
    flags: ["readonly", "fast"],
    acl: ["keyspace"],
    tips: ["request_policy:all_shards", "response_policy:agg_sum"],
    run: ({ db }) => db.values.size,
  },
  {
    ...FLUSH,
    name: "FLUSHDB",
    summary: "Delete every key in the selected database.",
    run: (client, argv) => flush(client, argv, [client.db]),
  },
  {
    ...FLUSH,
    name: "FLUSHALL",
    summary: "Delete every key in every database.",
    run(client, argv) {
      const { databases, persistence, config } = client.server;
      const answer = flush(client, argv, databases);
      // Otherwise a restart would bring the keys back from the last snapshot.
      persistence.killChild("snapshot");
      if (config.save.length > 0) persistence.snapshots.save();
      return answer;
    },
  },
  {
    name: "SWAPDB",
    summary: "Exchange the contents of two databases.",
    since: "4.0.0",
    syntax: "index1 index2",
    arity: 3,
    flags: ["write", "fast"],
    acl: ["keyspace", "dangerous"],
    run({ server }, argv) {
      const indexes = [
        databaseIndex(argv[1], "ERR invalid first DB index"),
        databaseIndex(argv[2], "ERR invalid second DB index"),
      ];
      const [first, second] = indexes.map((index) => databaseAt(server, index));
      if (first !== second) first.swapWith(second);
      server.dirty++;
      return reply.ok;
    },
  },
];

export function databaseIndex(argument: Bytes, error?: string): number {
  return integerBetween(argument, -0x80000000, 0x7fffffff, error);
}

export function databaseAt({ databases }: Server, index: number): Database {
  if (index < 0 || index >= databases.length)
    throw new CommandError("ERR DB index is out of range");
  return databases[index];
}

function flush(client: Client, argv: Argv, databases: readonly Database[]): Reply {
  const { server } = client;
  const mode = argv.slice(1).map(lowerCase).join(" ");
  if (argv.length > 1 && mode !== "sync" && mode !== "async") throw syntaxError();
  const lazily = isLazyFlush(server, argv.at(1));
  if (!server.loading && databases.some(({ values }) => values.size > 0)) {
    const command = databases === server.databases ? "flushall" : "flushdb";
    server.trace?.({ kind: "flush", command });
  }
  server.tracking.flushed();
  for (const db of databases) server.dirty += db.flush(lazily);
  // Even when nothing was deleted here: a replica may hold keys of its own.
  client.propagateAs = argv;
  return reply.ok;
}
