import type { MasterLink } from "../../engine/replication/master-link";
import type { SimulatedNetwork } from "../../sim/network/network";
import type { Place } from "../../sim/network/path";
import type { RedisProcess } from "../../sim/process";
import { findSuspicions, type Outlook, outlookOf, type Suspicion } from "./topology-beliefs";

export type Role = "master" | "replica" | "sentinel" | "client";
export type Condition = "up" | "paused" | "killed" | "off";

export interface Machine extends Outlook {
  readonly name: string;
  readonly address: string;
  /** Of a stopped node, the role that it had. */
  readonly role: Role;
  readonly condition: Condition;
  readonly keys: number;
  readonly offset: number;
  readonly follows?: Following;
  /** The replica that has been promoted in its place, while it has not become a replica itself. */
  readonly successor?: string;
  readonly suspicion?: Suspicion;
}

export interface Following {
  /** A name, or an address that no node has. */
  readonly master: string;
  readonly link: MasterLink["state"];
  /** The bytes that its master has written and it has not applied, if they share a history. */
  readonly lag?: number;
}

export function describeMachines(network: SimulatedNetwork): Machine[] {
  const suspicions = findSuspicions(network);
  return Array.from(network.places.values(), (place) => ({
    ...describeMachine(network, place),
    suspicion: suspicions.get(place.ip),
  }));
}

function describeMachine(network: SimulatedNetwork, place: Place): Machine {
  const { name, ip, process } = place;
  if (!process) return { name, address: ip, role: "client", condition: "up", keys: 0, offset: 0 };
  const { replication, keyCount, role } = process.server;
  return {
    name,
    address: process.address,
    role,
    condition: conditionOf(process),
    keys: keyCount,
    offset: replication.offset,
    follows: followingOf(network, process),
    successor: replication.master ? undefined : successorOf(network, process)?.name,
    ...outlookOf(network, process),
  };
}

export function conditionOf({ place, server, paused }: RedisProcess): Condition {
  if (!server.running) return place?.powered ? "killed" : "off";
  return paused ? "paused" : "up";
}

function successorOf(
  { nodes }: SimulatedNetwork,
  { server }: RedisProcess,
): RedisProcess | undefined {
  return nodes.find(({ server: { running, replication } }) => {
    const { master, history } = replication;
    return running && !master && history.previousId === server.replication.history.id;
  });
}

function followingOf(network: SimulatedNetwork, { server }: RedisProcess): Following | undefined {
  const { master, history } = server.replication;
  if (!master) return undefined;
  const node = network.nodeAt(master.host);
  const ahead = node?.server.replication.history;
  const related = ahead && [ahead.id, ahead.previousId].includes(history.id);
  return {
    master: node?.name ?? master.host,
    link: master.state,
    lag: related ? Math.max(0, ahead.offset - history.offset) : undefined,
  };
}
