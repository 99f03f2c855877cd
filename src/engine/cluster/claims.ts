// Who owns a slot is never voted on. Masters claim slots, and the claim with the higher epoch wins.
import type { Bytes } from "../../common/bytes";
import type { Header, Update } from "./bus/message";
import type { Cluster } from "./cluster";
import type { ClusterNode } from "./node";
import { SlotSet } from "./slot-set";

/** From the header of a heartbeat. Nearly always it says what is known already. */
export function hearClaim(cluster: Cluster, sender: ClusterNode, header: Header): void {
  const { state, myself } = cluster;
  const master = sender.isMaster ? sender : sender.master;
  if (master && header.slots !== master.slots.bitmap) {
    const claimed = SlotSet.fromBitmap(header.slots);
    if (sender.isMaster) acceptClaim(cluster, sender, header.configEpoch, claimed);
    const slot = outdatedSlot(cluster, claimed, header.configEpoch, sender);
    const owner = slot === undefined ? undefined : state.owners[slot];
    if (owner) sendUpdate(cluster, sender, owner);
  }
  // Equal epochs would leave a dispute with no winner, so the smaller id moves on.
  const collides = sender.isMaster && myself.isMaster && sender.configEpoch === myself.configEpoch;
  if (collides && myself.id < sender.id) {
    myself.configEpoch = ++state.currentEpoch;
    cluster.saveOrStop();
    cluster.server.log(
      "verbose",
      `WARNING: configEpoch collision with node ${sender.id}. configEpoch set to ${myself.configEpoch}`,
    );
  }
}

/** A third node passes on a newer claim, as to an old master that has come back. */
export function hearUpdate(cluster: Cluster, { nodeId, configEpoch, slots }: Update): void {
  const node = cluster.state.nodes.get(nodeId);
  if (!node || node.configEpoch >= configEpoch) return;
  if (node === cluster.myself) {
    cluster.warn("Discarding UPDATE message about myself.");
    return;
  }
  cluster.state.markMaster(node);
  node.configEpoch = configEpoch;
  cluster.changed();
  acceptClaim(cluster, node, configEpoch, SlotSet.fromBitmap(slots));
}

/** The first of these slots for which this node knows of a newer claim by another. */
export function outdatedSlot(
  { state }: Cluster,
  claimed: SlotSet,
  epoch: number,
  claimant: ClusterNode,
): number | undefined {
  return claimed.toArray().find((slot) => {
    const owner = state.claimant(slot);
    return owner !== undefined && owner !== claimant && owner.configEpoch > epoch;
  });
}

function sendUpdate({ bus, state, server }: Cluster, to: ClusterNode, owner: ClusterNode): void {
  server.log(
    "verbose",
    `Node ${to.id} has old slots configuration, sending an UPDATE message about ${owner.id}`,
  );
  const slots = without(owner.slots.bitmap, state.disowned);
  bus.send(to.link, { type: "update", nodeId: owner.id, configEpoch: owner.configEpoch, slots });
}

function without(bitmap: Bytes, excluded: SlotSet): Bytes {
  const rest = SlotSet.fromBitmap(bitmap);
  for (const slot of excluded.toArray()) rest.delete(slot);
  return rest.bitmap;
}

/** Redis: clusterUpdateSlotsConfigWith. */
function acceptClaim(cluster: Cluster, node: ClusterNode, epoch: number, claimed: SlotSet): void {
  const { state, myself, server } = cluster;
  const { shardMaster } = myself;
  for (const slot of node.slots.toArray()) {
    if (claimed.has(slot)) state.disowned.delete(slot);
    else state.disowned.add(slot);
  }
  const won = claimed.toArray().filter((slot) => {
    if (node.slots.has(slot) || state.importing.has(slot)) return false;
    return (state.claimant(slot)?.configEpoch ?? -1) < epoch;
  });
  const lost = won.filter((slot) => shardMaster.slots.has(slot));
  for (const slot of won) state.assign(slot, node);
  if (won.length > 0) cluster.changed();

  const isReplaced = lost.length > 0 && shardMaster.slots.size === 0;
  const mayFollow =
    server.config["cluster-allow-replica-migration"] || lost.length === claimed.size;
  const grandmaster = myself.master?.master;
  if (isReplaced && mayFollow) {
    cluster.warn(`Configuration change detected. Reconfiguring myself as a replica of ${node.id}`);
    cluster.replicate(node);
  } else if (grandmaster && grandmaster !== myself) {
    cluster.warn(
      `I'm a sub-replica! Reconfiguring myself as a replica of grandmaster ${grandmaster.id}`,
    );
    cluster.replicate(grandmaster);
  } else if (shardMaster === myself) {
    for (const slot of lost) cluster.contents?.deleteKeys(slot);
  }
}
