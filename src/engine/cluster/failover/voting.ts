import type { Header } from "../bus/message";
import { outdatedSlot } from "../claims";
import type { Cluster } from "../cluster";
import type { ClusterNode } from "../node";
import { SlotSet } from "../slot-set";

/** In node timeouts: time for the winner to be heard of, before a second replica can be elected. */
const PAUSE_BETWEEN_VOTES = 2;

/**
 * A master has one vote in each epoch and a winner needs a majority, so no epoch has two winners.
 * A refusal is silence. Redis: clusterSendFailoverAuthIfNeeded.
 */
export function considerVote(cluster: Cluster, candidate: ClusterNode, request: Header): void {
  const { state, myself, server } = cluster;
  if (!myself.servesSlots) return;
  const objection = objectionTo(cluster, candidate, request);
  if (objection) {
    cluster.warn(`Failover auth denied to ${candidate.id}: ${objection}`);
    return;
  }
  state.lastVoteEpoch = state.currentEpoch;
  candidate.shardMaster.votedMs = server.nowMs;
  // On disk before it is sent, or a restart could let this node vote twice.
  cluster.saveOrStop();
  if (!server.running) return;
  cluster.bus.send(candidate.link, { type: "auth-ack" });
  cluster.diary.note("voted", candidate, state.currentEpoch);
  cluster.warn(`Failover auth granted to ${candidate.id} for epoch ${state.currentEpoch}`);
}

function objectionTo(
  cluster: Cluster,
  candidate: ClusterNode,
  request: Header,
): string | undefined {
  const { state, server, timeoutMs } = cluster;
  const { currentEpoch } = state;
  const { master } = candidate;
  if (request.currentEpoch < currentEpoch) {
    return `reqEpoch (${request.currentEpoch}) < curEpoch(${currentEpoch})`;
  }
  if (state.lastVoteEpoch === currentEpoch) return `already voted for epoch ${currentEpoch}`;
  if (candidate.isMaster) return "it is a master node";
  if (!master) return "I don't know its master";
  if (master.failure !== "fail" && !request.forced) return "its master is up";
  const waitMs = master.votedMs + timeoutMs * PAUSE_BETWEEN_VOTES - server.nowMs;
  if (waitMs > 0) return `can't vote about this master before ${waitMs} milliseconds`;
  const claimed = SlotSet.fromBitmap(request.slots);
  const slot = outdatedSlot(cluster, claimed, request.configEpoch, candidate);
  if (slot === undefined) return undefined;
  return `slot ${slot} epoch (${state.owners[slot]?.configEpoch}) > reqEpoch (${request.configEpoch})`;
}
