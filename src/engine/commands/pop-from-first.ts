import type { Bytes } from "../../common/bytes";
import { type Reply, reply } from "../../common/resp/reply";
import type { Value, ValueClass } from "../keyspace/value";
import type { Client } from "../server/client";
import type { Outcome } from "./definition";

/** Serves the first key that exists. With none, a command that has a deadline waits. */
export function popFromFirst<Popped extends Value>(
  client: Client,
  keys: readonly Bytes[],
  type: ValueClass<Popped>,
  deadline: number | undefined,
  serve: (key: Bytes, value: Popped) => Reply,
): Outcome {
  for (const key of keys) {
    const value = client.db.lookupWrite(key, type);
    if (value) return serve(key, value);
  }
  if (deadline === undefined || !client.mayBlock) return reply.nullArray;
  return client.server.blocking.block(client, { keys, type, deadline, serve });
}
