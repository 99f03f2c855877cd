import type { Bytes } from "../../common/bytes";
import { SLOT_COUNT } from "../../common/key-slot";
import { BUS_PORT_OFFSET, ClusterNode } from "./node";
import { formatNodesConf } from "./nodes-conf";
import { ClusterState } from "./state";

export interface Member {
  readonly id: Bytes;
  readonly ip: Bytes;
  readonly port: number;
  /** For a replica, its master's place in the list. */
  readonly master?: number;
}

/** The nodes.conf that `redis-cli --cluster create` would have left on each member. */
export function formedNodesConfs(members: readonly Member[]): Bytes[] {
  const nodes = members.map(({ id, ip, port }) => {
    const address = { ip, port, busPort: port + BUS_PORT_OFFSET };
    return Object.assign(new ClusterNode(id, 0), { address });
  });
  for (const [index, { master }] of members.entries()) {
    nodes[index].role = master === undefined ? "master" : "replica";
    if (master !== undefined) nodes[index].setMaster(nodes[master]);
  }
  const masters = nodes.filter(({ isMaster }) => isMaster);
  const boundary = (index: number): number => Math.round((index * SLOT_COUNT) / masters.length);
  for (const [index, master] of masters.entries()) {
    master.configEpoch = index + 1;
    for (let slot = boundary(index); slot < boundary(index + 1); slot++) master.slots.add(slot);
  }
  return nodes.map((myself) => {
    const state = new ClusterState(myself);
    for (const node of nodes) state.add(node);
    state.currentEpoch = masters.length;
    return formatNodesConf(state);
  });
}
