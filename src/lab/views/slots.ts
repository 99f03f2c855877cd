import { ClusterClient } from "../../actors/cluster/cluster-client";
import { Resharding } from "../../actors/cluster/resharding";
import { type Bytes, fromArray } from "../../common/bytes";
import { SLOT_COUNT } from "../../common/key-slot";
import { ClusterMode } from "../../engine/cluster/mode";
import type { RedisProcess } from "../../sim/process";
import { type Migration, migrationOf, type Redirection, redirectsOf } from "./slots-events";
import { findExhibit, type ViewSource } from "./source";

const MOST_IN_A_BYTE = 255;

export interface SlotsParams {
  /** The slots on show, and the number of columns that their load is summed into. */
  readonly first: number;
  readonly count: number;
  readonly columns: number;
}

export interface Member {
  readonly node: RedisProcess;
  readonly mode: ClusterMode;
}

export interface Holder {
  readonly name: string;
  /** Its place among the network's nodes, counted from 1. In a map, 0 is nobody. */
  readonly mark: number;
  readonly state: "serving" | "refusing" | "down";
  readonly slots: number;
  readonly keys: number;
  /** Commands in the latest second. */
  readonly load: number;
}

export interface Extreme {
  readonly slot: number;
  readonly amount: number;
  readonly sample: Bytes | undefined;
}

export interface ClientPicture {
  /** A mark for each slot. */
  readonly map: Bytes;
  readonly wrong: number;
  readonly unknown: number;
}

export interface SlotsView {
  readonly now: number;
  readonly window: SlotsParams;
  readonly masters: readonly Holder[];
  /** A byte for each slot: its owner's mark, and its keys, as far as a byte counts. */
  readonly owners: Bytes;
  readonly keys: Bytes;
  readonly load: readonly number[];
  readonly hottest: Extreme | undefined;
  readonly fullest: Extreme | undefined;
  readonly client: ClientPicture | undefined;
  readonly migration: Migration | undefined;
  /** The latest first. */
  readonly redirects: readonly Redirection[];
  readonly operator:
    (Pick<Resharding, "phase" | "done" | "busy"> & { planned: number }) | undefined;
}

export function slotsView(source: ViewSource, window: SlotsParams): SlotsView {
  const { nodes } = source.network;
  const members = nodes.flatMap((node) => {
    const { mode } = node.server;
    return mode instanceof ClusterMode ? [{ node, mode }] : [];
  });
  const masters = members.filter(({ mode }) => mode.cluster.myself.isMaster);
  const markOf = (node: RedisProcess | undefined): number => (node ? nodes.indexOf(node) + 1 : 0);
  const owners = ownersOf(masters, markOf);
  const [keys, load] = [new Uint32Array(SLOT_COUNT), new Uint32Array(SLOT_COUNT)];
  const holders = masters.map(({ node, mode }): Holder => {
    const { running, databases } = node.server;
    let [served, slots] = [0, 0];
    const mark = markOf(node);
    for (let slot = 0; slot < SLOT_COUNT; slot++) if (owners[slot] === mark) slots++;
    if (running) {
      mode.contents.keys.bySlot.forEach(({ size }, slot) => (keys[slot] += size));
      mode.router.traffic.lastSecond.forEach((count, slot) => {
        load[slot] += count;
        served += count;
      });
    }
    const state = !running ? "down" : mode.cluster.health.ok ? "serving" : "refusing";
    const held = running ? databases[0].values.size : 0;
    return { name: node.name, mark, state, slots, keys: held, load: served };
  });
  const client = findExhibit(source, ClusterClient);
  const operator = findExhibit(source, Resharding);
  return {
    now: source.now,
    window,
    masters: holders,
    owners: fromArray(owners),
    keys: fromArray(new Uint8Array(keys.map((count) => Math.min(count, MOST_IN_A_BYTE)))),
    load: sumColumns(load, window),
    hottest: extremeOf(load, masters),
    fullest: extremeOf(keys, masters),
    client: client && pictureOf(client, owners, markOf),
    migration: migrationOf(masters, operator),
    redirects: redirectsOf(members),
    operator: operator && {
      phase: operator.phase,
      busy: operator.busy,
      done: operator.done,
      planned: operator.plan.length,
    },
  };
}

/** No node holds the truth. It is each master's own claim, with the higher epoch winning, as gossip will settle it. */
function ownersOf(masters: readonly Member[], markOf: (node: RedisProcess) => number): Uint8Array {
  const owners = new Uint8Array(SLOT_COUNT);
  const epochOf = ({ mode }: Member): number => mode.cluster.myself.configEpoch;
  for (const { node, mode } of [...masters].sort((a, b) => epochOf(a) - epochOf(b))) {
    for (const [first, last] of mode.cluster.myself.slots.ranges) {
      owners.fill(markOf(node), first, last + 1);
    }
  }
  return owners;
}

function sumColumns(bySlot: Uint32Array, { first, count, columns }: SlotsParams): number[] {
  const sums = new Array<number>(columns).fill(0);
  for (let at = 0; at < count; at++) sums[Math.floor((at * columns) / count)] += bySlot[first + at];
  return sums;
}

function extremeOf(bySlot: Uint32Array, masters: readonly Member[]): Extreme | undefined {
  let amount = 0;
  for (let slot = 0; slot < SLOT_COUNT; slot++) if (bySlot[slot] > amount) amount = bySlot[slot];
  if (amount === 0) return undefined;
  const slot = bySlot.indexOf(amount);
  const sample = masters.flatMap(({ mode }) => mode.contents.keys.first(slot, 1)).at(0);
  return { slot, amount, sample };
}

function pictureOf(
  client: ClusterClient,
  owners: Uint8Array,
  markOf: (node: RedisProcess | undefined) => number,
): ClientPicture {
  const map = new Uint8Array(SLOT_COUNT);
  let [wrong, unknown] = [0, 0];
  for (let slot = 0; slot < SLOT_COUNT; slot++) {
    const asBefore = slot > 0 && client.map[slot] === client.map[slot - 1];
    map[slot] = asBefore ? map[slot - 1] : markOf(client.map[slot]);
    if (map[slot] === 0) unknown++;
    else if (map[slot] !== owners[slot]) wrong++;
  }
  return { map: fromArray(map), wrong, unknown };
}
