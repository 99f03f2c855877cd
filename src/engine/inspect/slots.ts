import type { Bytes } from "../../common/bytes";
import { keySlot } from "../../common/key-slot";
import { ClusterMode } from "../cluster/mode";
import type { Server } from "../server/server";
import { clusterOf } from "./modes";

export function servesKey(server: Server, key: Bytes): boolean {
  return clusterOf(server)?.myself.slots.has(keySlot(key)) === true;
}

/** Those with keys, since the node started. */
export function commandsServed({ mode }: Server): number {
  return mode instanceof ClusterMode ? mode.router.traffic.totals.served : 0;
}
