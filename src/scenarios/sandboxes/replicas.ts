import type { Files } from "../../engine/persistence/file-system";
import { diskWithSettings } from "../../sim/first-settings";
import type { RedisProcess } from "../../sim/process";
import { groupSandbox, ipOf, type Layout, mastersAmong, NODE_CONFIG } from "./group";

function replicaDisk(masterIp: string): Files {
  return diskWithSettings({ ...NODE_CONFIG, replicaof: [masterIp, "6379"] });
}

/** While no master runs, it is the one that the replicas are waiting for. */
export function masterIpAmong(nodes: readonly RedisProcess[]): string {
  const awaited = nodes.find(({ server }) => server.replication.master)?.server.replication.master;
  return mastersAmong(nodes).at(0)?.ip ?? awaited?.host ?? nodes[0].ip;
}

export const MASTER_WITH_REPLICAS: Layout = {
  panels: ["topology", "replication"],
  roles: ["replica"],
  found: () =>
    new Map([
      ["n1", diskWithSettings(NODE_CONFIG)],
      ["n2", replicaDisk(ipOf("n1"))],
      ["n3", replicaDisk(ipOf("n1"))],
    ]),
  optionsFor: () => ({ config: NODE_CONFIG }),
  equip: (_, nodes) => ({ files: replicaDisk(masterIpAmong(nodes)) }),
};

export const scenario = groupSandbox(MASTER_WITH_REPLICAS);
