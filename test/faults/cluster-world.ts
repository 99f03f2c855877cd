import { spawn } from "../../src/actors/actor";
import { tell } from "../../src/actors/replication/operator";
import { SLOT_COUNT } from "../../src/common/key-slot";
import { ClusterGroup } from "../support/cluster";
import { pick, type WorldFactory } from "./world";

export const clusterWorld: WorldFactory = (seed, config) => {
  const group = new ClusterGroup(seed, { replicas: seed % 3 === 0 ? 2 : 1, config });
  const { nodes } = group.sim.network;
  return {
    group,
    stores: nodes,
    // Not TAKEOVER, which makes up an epoch without a vote.
    meddle(random) {
      spawn(tell(pick(random, nodes), "CLUSTER", "FAILOVER", ...pick(random, [[], ["FORCE"]])));
    },
    victories: () =>
      nodes.flatMap(({ name }) =>
        group
          .cluster(name)
          .diary.deeds.filter(({ kind }) => kind === "won")
          .map(({ epoch }) => ({ epoch, winner: name })),
      ),
    disorder() {
      const selves = nodes.map(({ name }) => group.cluster(name).myself);
      // With the same picture everywhere, and one owner for a slot in each picture, this is enough.
      const claimed = selves.reduce((sum, { slots }) => sum + slots.size, 0);
      if (claimed !== SLOT_COUNT) return `the masters claim ${claimed} slots`;
      for (const { name } of nodes) {
        const { state, health } = group.cluster(name);
        if (!health.ok) return `${name} says that the cluster is down`;
        for (const [index, { id, slots, master }] of selves.entries()) {
          const seen = state.nodes.get(id);
          const isRight = seen?.slots.bitmap === slots.bitmap && seen.master?.id === master?.id;
          if (!isRight || seen.failure) return `${name} is wrong about ${nodes[index].name}`;
        }
      }
      return undefined;
    },
  };
};
