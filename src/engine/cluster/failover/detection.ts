// One node's silence is only a suspicion (PFAIL). It takes a majority of the masters to make it FAIL.
import type { Bytes } from "../../../common/bytes";
import type { Cluster } from "../cluster";
import type { ClusterNode } from "../node";

const SAMPLED_NODES = 5;
/** In node timeouts. */
const REPORT_LIFETIME = 2;
const SHORTEST_FAILURE = 2;

/** Once a second, the one of a few random nodes that has been quiet for longest. */
export function pingAtRandom({ state, random, bus }: Cluster): void {
  const nodes = [...state.nodes.values()];
  let quietest: ClusterNode | undefined;
  for (let draw = 0; draw < SAMPLED_NODES; draw++) {
    const node = nodes[random.below(nodes.length)];
    if (!node.link || node.pingSentMs !== 0 || node.inHandshake) continue;
    if (!quietest || node.pongReceivedMs < quietest.pongReceivedMs) quietest = node;
  }
  if (quietest?.link) bus.beat(quietest.link, "ping");
}

/** On every tick, for each other node. Redis: clusterCron. */
export function watch(cluster: Cluster, node: ClusterNode): void {
  const { server, timeoutMs } = cluster;
  const { link, pingSentMs } = node;
  const now = server.nowMs;
  if (pingSentMs === 0) {
    if (link && now - node.pongReceivedMs > timeoutMs / 2) cluster.bus.beat(link, "ping");
    return;
  }
  // Any message is a sign of life, since a pong may be queued behind much else.
  const silenceMs = now - Math.max(pingSentMs, node.heardMs);
  // The fault may lie with the connection alone, so half way a fresh one is tried.
  if (link && silenceMs > timeoutMs / 2 && now - link.createdMs > timeoutMs) link.close();
  if (silenceMs <= timeoutMs || node.failure) return;
  server.log("debug", `*** NODE ${node.id} possibly failing`);
  node.failure = "pfail";
  cluster.diary.note("suspected", node);
  cluster.health.update();
}

/** How many other masters have lately said that they cannot reach it. */
export function suspicions({ server, timeoutMs }: Cluster, node: ClusterNode): number {
  for (const [reporter, atMs] of node.failureReports) {
    if (server.nowMs - atMs > timeoutMs * REPORT_LIFETIME) node.failureReports.delete(reporter);
  }
  return node.failureReports.size;
}

/** Redis: markNodeAsFailingIfNeeded. */
export function failIfAgreed(cluster: Cluster, node: ClusterNode): void {
  if (node.failure !== "pfail") return;
  if (suspicions(cluster, node) + Number(cluster.myself.isMaster) < cluster.health.quorum) return;
  cluster.server.log("notice", `Marking node ${node.id} as failing (quorum reached).`);
  markFailed(cluster, node);
  cluster.diary.note("failed", node);
  cluster.bus.broadcast({ type: "fail", nodeId: node.id });
}

export function hearFail(cluster: Cluster, sender: ClusterNode, id: Bytes): void {
  const node = cluster.state.nodes.get(id);
  if (!node || node === cluster.myself || node.failure === "fail") return;
  cluster.server.log("notice", `FAIL message received from ${sender.id} about ${id}`);
  markFailed(cluster, node);
  cluster.diary.note("told", node);
}

/** A failed master with slots stays so for a while, to let its replicas finish an election. */
export function hearPong(cluster: Cluster, node: ClusterNode): void {
  const { server, timeoutMs } = cluster;
  node.pongReceivedMs = server.nowMs;
  node.pingSentMs = 0;
  if (!node.failure) return;
  if (node.failure === "fail") {
    if (node.servesSlots && server.nowMs - node.failedMs <= timeoutMs * SHORTEST_FAILURE) return;
    const reason = node.servesSlots
      ? "is reachable again and nobody is serving its slots after some time"
      : `${node.isReplica ? "replica" : "master without slots"} is reachable again`;
    server.log("notice", `Clear FAIL state for node ${node.id}: ${reason}.`);
  }
  node.failure = undefined;
  cluster.changed();
}

function markFailed(cluster: Cluster, node: ClusterNode): void {
  node.failure = "fail";
  node.failedMs = cluster.server.nowMs;
  cluster.changed();
}
