import type { Cluster } from "../cluster";
import type { ClusterNode } from "../node";

/** After a failover, the other replicas need a moment to find the new master. */
const ORPHAN_WAIT_MS = 5000;

/**
 * A master that has lost all its replicas gets one from a master that has the most. Nobody arranges
 * it: every replica works out the same answer, the one with the smallest id.
 * Redis: clusterHandleSlaveMigration.
 */
export function migrateIfNeeded(cluster: Cluster): void {
  const { state, myself, server, health } = cluster;
  const { config, nowMs } = server;
  const { master } = myself;
  if (!master || master.replicas.size < 2) return;
  if (!health.ok || !config["cluster-allow-replica-migration"]) return;
  const masters = [...state.nodes.values()].filter(
    (node) => node.isMaster && node.failure !== "fail",
  );
  for (const node of masters) {
    const isOrphan = node.servesSlots && node.wantsReplicas && workingReplicas(node).length === 0;
    node.orphanedMs = isOrphan ? node.orphanedMs || nowMs : 0;
  }
  const orphan = masters.find(({ orphanedMs }) => orphanedMs !== 0);
  if (!orphan || nowMs - orphan.orphanedMs <= ORPHAN_WAIT_MS) return;

  const reachable = [...master.replicas].filter(({ failure }) => !failure);
  if (reachable.length <= config["cluster-migration-barrier"]) return;
  const broods = masters.map(workingReplicas);
  const most = Math.max(2, ...broods.map(({ length }) => length));
  const spares = broods.filter(({ length }) => length === most).flat();
  if (!spares.includes(myself) || spares.some(({ id }) => id < myself.id)) return;
  cluster.warn(`Migrating to orphaned master ${orphan.id}`);
  cluster.replicate(orphan);
}

function workingReplicas({ replicas }: ClusterNode): ClusterNode[] {
  return [...replicas].filter(({ failure }) => failure !== "fail");
}
