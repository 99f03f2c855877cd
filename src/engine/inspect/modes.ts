// Only types are imported, so that a panel which looks at any node downloads neither mode's code.
import type { Cluster } from "../cluster/cluster";
import type { ClusterMode } from "../cluster/mode";
import type { SentinelMode } from "../sentinel/mode";
import type { Sentinel } from "../sentinel/sentinel";
import type { Server } from "../server/server";

/** Undefined unless the server is a cluster's node. */
export function clusterOf({ mode }: Server): Cluster | undefined {
  return mode?.name === "cluster" ? (mode as ClusterMode).cluster : undefined;
}

/** Undefined unless the server is a Sentinel. */
export function sentinelOf({ mode }: Server): Sentinel | undefined {
  return mode?.name === "sentinel" ? (mode as SentinelMode).sentinel : undefined;
}
