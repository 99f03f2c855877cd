import type { Bytes } from "../common/bytes";
import type { Value } from "../engine/keyspace/value";
import type { Server } from "../engine/server/server";
import { HashValue } from "../engine/values/hash";
import { emptyQuicklist, ListValue } from "../engine/values/list";
import { SetValue } from "../engine/values/set";
import { SortedSetValue } from "../engine/values/sorted-set";
import type { RedisProcess } from "./process";

/** Each makes the encoding of a large collection. A member's position is its value or its score. */
const BUILDERS = {
  set: (members, { environment }) => SetValue.asTable(members, environment),
  hash: (members, { environment }) =>
    HashValue.asTable(
      members.flatMap((member, at) => [member, `${at}`]),
      environment,
    ),
  zset: (members, { environment, config }) =>
    SortedSetValue.fromSorted(
      members.map((member, score) => ({ member, score })),
      environment,
      config,
    ),
  list: (members, server) => {
    const items = emptyQuicklist(server);
    for (const member of members) items.push("tail", member);
    return new ListValue(items);
  },
} satisfies Record<string, (members: readonly Bytes[], server: Server) => Value>;

/** Puts a collection in memory before the run, in no time, as `RedisProcess.preload` does strings. */
export function preloadCollection(
  redis: RedisProcess,
  type: keyof typeof BUILDERS,
  key: Bytes,
  members: readonly Bytes[],
): void {
  const { server } = redis;
  redis.inNoTime(() => {
    server.databases[0].add(key, BUILDERS[type](members, server));
    server.memory.settle();
  });
}
