import type { Bytes } from "../../common/bytes";
import { SECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import type { Actor } from "../actor";
import { RedisClient } from "../redis-client";

/** Types one command into redis-cli, on the node's own machine. */
export function* tell(node: RedisProcess, ...argv: Bytes[]): Actor {
  const client = new RedisClient(node);
  yield* client.call(argv, SECOND);
  client.close();
}

export function follow(node: RedisProcess, master: RedisProcess): Actor {
  return tell(node, "REPLICAOF", master.ip, `${master.server.config.port}`);
}

/** A failover by hand. Nothing checks that the heir has every write. */
export function* promote(heir: RedisProcess): Actor {
  yield* tell(heir, "REPLICAOF", "NO", "ONE");
  for (const node of heir.sim.network.nodes) if (node !== heir) yield* follow(node, heir);
}
