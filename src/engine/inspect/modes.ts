// Only types are imported, so that a panel which looks at any node downloads neither mode's code.
import type { Cluster } from "../cluster/cluster";
import type { ClusterMode } from "../cluster/mode";
import type { SentinelMode } from "../sentinel/mode";
import type { Sentinel } from "../sentinel/sentinel";
import type { Server } from "../server/server";

interface Modes {
  readonly cluster: ClusterMode;
  readonly sentinel: SentinelMode;
}

function isMode<Name extends keyof Modes>(mode: Server["mode"], name: Name): mode is Modes[Name] {
  return mode?.name === name;
}

/** Undefined unless the server is a cluster's node. */
export function clusterOf({ mode }: Server): Cluster | undefined {
  return isMode(mode, "cluster") ? mode.cluster : undefined;
}

/** Undefined unless the server is a Sentinel. */
export function sentinelOf({ mode }: Server): Sentinel | undefined {
  return isMode(mode, "sentinel") ? mode.sentinel : undefined;
}
