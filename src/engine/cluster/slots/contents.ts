import { keySlot } from "../../../common/key-slot";
import { reply } from "../../../common/resp/reply";
import type { Cluster, SlotContents } from "../cluster";
import { SlotKeys } from "./slot-keys";

/** The keys and shard channels of each slot, which must follow the slot's owner. */
export class Contents implements SlotContents {
  readonly keys = new SlotKeys();

  constructor(private readonly cluster: Cluster) {}

  countKeys(slot: number): number {
    return this.keys.in(slot).size;
  }

  deleteKeys(slot: number): void {
    const [db] = this.cluster.server.databases;
    for (const key of this.keys.in(slot)) db.delete(key);
  }

  /** Subscribers are told, so that they subscribe again at the new owner. Redis: removeChannelsInSlot. */
  dropChannels(slot: number): void {
    const { shardChannels } = this.cluster.server.pubsub;
    for (const [channel, clients] of shardChannels.byName) {
      if (keySlot(channel) !== slot) continue;
      for (const client of clients) {
        shardChannels.remove(client, channel);
        client.push(reply.push(["sunsubscribe", channel, shardChannels.of(client).size]));
      }
    }
  }

  /** The data file and nodes.conf are saved apart, so they can disagree. Redis: verifyClusterConfigWithData. */
  reconcile(): void {
    const { server, state, myself } = this.cluster;
    if (myself.isReplica) return;
    if (server.databases.some(({ id, values }) => id > 0 && values.size > 0)) {
      server.abort(
        "You can't have keys in a DB different than DB 0 when in Cluster mode. Exiting.",
      );
      return;
    }
    for (const slot of [...this.keys.bySlot.keys()].sort((a, b) => a - b)) {
      const owner = state.owners[slot];
      if (owner === myself || state.importing.has(slot)) continue;
      if (owner) state.importing.set(slot, owner);
      else state.assign(slot, myself);
      server.log(
        "warning",
        owner
          ? `I have keys for slot ${slot}, but the slot is assigned to another node. Setting it to importing state.`
          : `I have keys for unassigned slot ${slot}. Taking responsibility for it.`,
      );
      this.cluster.changed();
    }
  }
}
