import type { Bytes } from "../../common/bytes";
import { SECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep } from "../actor";
import { RedisClient } from "../redis-client";
import { upstreamOf } from "./family";

/** The old master is told last, and takes writes until then. */
const LAST_WORD_DELAY = SECOND / 2;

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
  const { network, scheduler } = heir.sim;
  const old = upstreamOf(heir);
  yield* tell(heir, "REPLICAOF", "NO", "ONE");
  for (const node of network.nodes) if (node !== heir && node !== old) yield* follow(node, heir);
  yield sleep(scheduler, LAST_WORD_DELAY);
  if (old) yield* follow(old, heir);
}
