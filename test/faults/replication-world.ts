import { spawn } from "../../src/actors/actor";
import { follow, promote } from "../../src/actors/replication/operator";
import type { RedisProcess } from "../../src/sim/process";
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
      if (stores.some((node) => topOfChain(node) !== chosen)) spawn(promote(chosen));
    },
    disorder: () => soleMaster(stores),
  };
};

/** Undefined if orders that were missed have left replicas following each other in a ring. */
function topOfChain(node: RedisProcess, hops = 0): RedisProcess | undefined {
  const { network } = node.sim;
  const { master } = node.server.replication;
  if (!master) return node;
  const next = hops < network.nodes.length ? network.nodeAt(master.host) : undefined;
  return next && topOfChain(next, hops + 1);
}
