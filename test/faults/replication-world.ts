import { spawn } from "../../src/actors/actor";
import { follow, promote } from "../../src/actors/replication/operator";
import { Group } from "../support/group";
import { pick, soleMaster, type WorldFactory } from "./world";

/** A master, two replicas and a replica of a replica, with failovers by hand. */
export const replicationWorld: WorldFactory = (seed, config) => {
  const group = new Group(seed);
  const add = (name: string, master?: string) => {
    const replicaof = master ? [group.node(master).ip, "6379"] : [];
    return group.add(name, { config: { ...config, replicaof }, keepsSettings: true });
  };
  const stores = [add("m1"), add("r1", "m1"), add("r2", "m1"), add("r3", "r2")];
  let chosen = stores[0];
  return {
    group,
    stores,
    meddle(random) {
      const node = pick(random, stores);
      if (random.below(2) === 0) spawn(promote((chosen = node)));
      else if (node !== chosen) spawn(follow(node, chosen));
    },
    // A node that was down or paused has missed its orders.
    tidyUp() {
      if (soleMaster(stores) || chosen.server.replication.master) spawn(promote(chosen));
    },
    disorder: () => soleMaster(stores),
  };
};
