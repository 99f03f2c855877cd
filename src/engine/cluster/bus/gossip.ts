// Each heartbeat tells of a few other nodes. That is how nodes find each other, and how suspicion spreads.
import type { Cluster } from "../cluster";
import { failIfAgreed, suspicions } from "../failover/detection";
import { type ClusterNode, sameAddress } from "../node";
import { failureIn, Flag, flagsOf, roleIn, type Rumour } from "./message";

const FEWEST_RUMOURS = 3;
const TRIES_PER_RUMOUR = 3;
const CLOCK_SKEW_MS = 500;

/** A tenth of the nodes at random, and every suspect, so that a majority hears of one in time. */
export function chooseGossip({ state, myself, random }: Cluster): Rumour[] {
  const nodes = [...state.nodes.values()];
  const wanted = Math.min(
    Math.max(FEWEST_RUMOURS, Math.floor(nodes.length / 10)),
    nodes.length - 2,
  );
  const isNews = (node: ClusterNode): boolean =>
    node !== myself && !node.inHandshake && !node.lostAddress;
  const chosen = new Set<ClusterNode>();
  for (let tries = wanted * TRIES_PER_RUMOUR; tries > 0 && chosen.size < wanted; tries--) {
    const node = nodes[random.below(nodes.length)];
    const matters = node.link !== undefined || node.slots.size > 0;
    if (isNews(node) && matters && node.failure !== "pfail") chosen.add(node);
  }
  for (const node of nodes) if (node.failure === "pfail" && isNews(node)) chosen.add(node);
  return [...chosen].map((node) => ({
    id: node.id,
    pingSentSeconds: Math.floor(node.pingSentMs / 1000),
    pongReceivedSeconds: Math.floor(node.pongReceivedMs / 1000),
    address: node.address,
    flags: flagsOf(node),
  }));
}

/** Redis: clusterProcessGossipSection. */
export function hearGossip(cluster: Cluster, sender: ClusterNode, gossip: readonly Rumour[]): void {
  for (const rumour of gossip) {
    const node = cluster.state.nodes.get(rumour.id);
    if (!node) discover(cluster, rumour);
    else if (node !== cluster.myself) {
      const suspected = failureIn(rumour.flags) !== undefined;
      if (sender.isMaster) noteReport(cluster, sender, node, suspected);
      if (!suspected) noteSignOfLife(cluster, node, rumour);
    }
  }
}

/** A node that a member vouches for needs no handshake. */
function discover({ membership }: Cluster, { id, address, flags }: Rumour): void {
  if (flags & Flag.NoAddress || membership.isBanned(id)) return;
  const node = membership.add(id, address);
  node.role = roleIn(flags);
  node.failure = failureIn(flags);
  node.wantsReplicas = (flags & Flag.WantsReplicas) !== 0;
  node.neverFailsOver = (flags & Flag.NoFailover) !== 0;
}

function noteReport(
  cluster: Cluster,
  reporter: ClusterNode,
  node: ClusterNode,
  suspected: boolean,
): void {
  const { server } = cluster;
  const reports = node.failureReports;
  if (suspected !== reports.has(reporter)) {
    const news = suspected ? "as not reachable" : "is back online";
    server.log("verbose", `Node ${reporter.id} reported node ${node.id} ${news}.`);
  }
  if (suspected) {
    reports.set(reporter, server.nowMs);
    failIfAgreed(cluster, node);
  } else {
    reports.delete(reporter);
  }
}

function noteSignOfLife(cluster: Cluster, node: ClusterNode, rumour: Rumour): void {
  // Another's recent pong saves this node a ping of its own.
  const pongMs = rumour.pongReceivedSeconds * 1000;
  const isPlausible = pongMs <= cluster.server.nowMs + CLOCK_SKEW_MS;
  if (isPlausible && node.pingSentMs === 0 && suspicions(cluster, node) === 0) {
    node.pongReceivedMs = Math.max(node.pongReceivedMs, pongMs);
  }
  // Others can reach it and this node cannot: it may have moved.
  const hasMoved = !(rumour.flags & Flag.NoAddress) && !sameAddress(node.address, rumour.address);
  if (node.failure && hasMoved) cluster.membership.move(node, rumour.address);
}
