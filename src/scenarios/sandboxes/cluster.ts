import { type Actor, sleep, spawn } from "../../actors/actor";
import { RedisClient } from "../../actors/redis-client";
import type { Bytes } from "../../common/bytes";
import { isErrorReply } from "../../common/resp/reply";
import { MILLISECOND, SECOND } from "../../common/time";
import { diskWithSettings } from "../../sim/first-settings";
import { clusterMode, formedDisks, idOf, servesSlots } from "../../sim/network/cluster-members";
import type { RedisProcess } from "../../sim/process";
import { followersOf, groupSandbox, ipOf, mastersAmong, NODE_CONFIG } from "./group";

const FOUNDERS = ["n1", "n2", "n3", "n4", "n5", "n6"];
const MASTERS = 3;
/** Redis's own timeout is 15 s, which is long to watch. */
const CONFIG = { ...NODE_CONFIG, "cluster-node-timeout": 5000 };
const ATTEMPTS = 50;
const RETRY_PAUSE = 200 * MILLISECOND;

/** An operator's commands. One that names a node fails until gossip has told of that node. */
function* instruct(node: RedisProcess, ...commands: Bytes[][]): Actor {
  const client = new RedisClient(node);
  for (const argv of commands) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const reply = yield* client.call(["CLUSTER", ...argv], SECOND);
      if (reply !== undefined && !isErrorReply(reply)) break;
      yield sleep(node.sim.scheduler, RETRY_PAUSE);
    }
  }
  client.close();
}

/** The REPLICATE for the master that has the fewest replicas, if any serves slots. */
function followNeediest(nodes: readonly RedisProcess[]): Bytes[][] {
  const master = mastersAmong(nodes).filter(servesSlots).at(-1);
  return master ? [["REPLICATE", idOf(master)]] : [];
}

/** Nodes come and go by the commands that `redis-cli --cluster add-node` and `del-node` send. */
export const scenario = groupSandbox({
  panels: ["topology", "slots", "views", "replication"],
  roles: ["master", "replica"],
  found(sim) {
    const disks = formedDisks(sim, FOUNDERS.map(ipOf), MASTERS);
    return new Map(
      FOUNDERS.map((name, index) => [
        name,
        new Map([...diskWithSettings(CONFIG), ...disks[index]]),
      ]),
    );
  },
  optionsFor: () => ({ mode: clusterMode, config: CONFIG }),
  equip: () => ({ files: diskWithSettings(CONFIG) }),
  admit(node, role) {
    const others = node.sim.network.nodes.filter((other) => other !== node);
    const { ip, server } =
      others.find(({ server, paused }) => server.running && !paused) ?? others[0];
    const follow = role === "replica" ? followNeediest(others) : [];
    spawn(instruct(node, ["MEET", ip, String(server.config.port)], ...follow));
  },
  objection: (node) => (servesSlots(node) ? "slots" : undefined),
  dismiss(node) {
    const others = node.sim.network.nodes.filter((other) => other !== node);
    const orphans = followersOf(node.ip, others);
    for (const other of others) {
      const follow = orphans.includes(other) ? followNeediest(others) : [];
      spawn(instruct(other, ...follow, ["FORGET", idOf(node)]));
    }
  },
});
