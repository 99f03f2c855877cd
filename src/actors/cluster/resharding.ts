import type { Bytes } from "../../common/bytes";
import { SLOT_COUNT } from "../../common/key-slot";
import { isArrayReply, type Reply } from "../../common/resp/reply";
import { MILLISECOND, SECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import type { Simulation } from "../../sim/simulation";
import { type Actor, sleep } from "../actor";
import { causeOf, REDIS_DOWN } from "../app/failure";
import { moveSlot } from "./moving.listing";
import { NodePools } from "./node-pools";

const POLL = 100 * MILLISECOND;
const POLLS = 100;

/** A node as the operator's script knows it. */
export interface Master {
  readonly node: RedisProcess;
  readonly id: Bytes;
  set(slot: number, action: string, other: Master): Actor<Reply>;
  keysIn(slot: number): Actor<readonly Bytes[]>;
  migrate(keys: readonly Bytes[], to: Master): Actor;
}

export type Moving = (slot: number, from: Master, to: Master) => Actor;

interface Move {
  readonly slot: number;
  readonly from: Master;
  readonly to: Master;
}

/** An operator who adds a master and gives it slots, with the commands that `redis-cli --cluster` sends. */
export class Resharding {
  phase: "idle" | "joining" | "moving" | "done" | "failed" = "idle";
  /** The latest addition's moves, and how many of them are complete. */
  plan: readonly Move[] = [];
  done = 0;
  slotsMoved = 0;
  keysMoved = 0;
  private readonly pools: NodePools;

  constructor(
    private readonly sim: Simulation,
    private readonly knobs: { readonly batch: number; readonly moveRate: number },
  ) {
    this.pools = new NodePools(sim.network.place("ops"), 2 * SECOND);
  }

  get busy(): boolean {
    return this.phase === "joining" || this.phase === "moving";
  }

  /** As redis-cli does, it stops at the first error and leaves that slot half moved. */
  *add(newcomer: RedisProcess, slots: number): Actor {
    [this.phase, this.plan, this.done] = ["joining", [], 0];
    try {
      const [contact] = this.sim.network.nodes;
      yield* this.pools
        .at(newcomer)
        .call("CLUSTER", "MEET", contact.ip, contact.server.config.port);
      const to = yield* this.identify(newcomer);
      yield* this.awaitReply(newcomer, "INFO", "cluster_state:ok");
      for (const node of this.sim.network.nodes) yield* this.awaitReply(node, "NODES", to.id);
      this.plan = yield* this.planMoves(to, slots);
      this.phase = "moving";
      for (const { slot, from } of this.plan) {
        yield* moveSlot(slot, from, to);
        this.done++;
        this.slotsMoved++;
      }
      this.phase = "done";
    } catch (thrown) {
      causeOf(thrown);
      this.phase = "failed";
    }
  }

  /** Each master gives in proportion to what it has, from its lowest slot up, but keeps its last. */
  private *planMoves(to: Master, wanted: number): Actor<Move[]> {
    const rows = yield* this.pools.at(to.node).call("CLUSTER", "SLOTS");
    const owned = new Map<RedisProcess, number[]>();
    for (const [first, last, master] of isArrayReply(rows) ? rows.filter(isArrayReply) : []) {
      const host = isArrayReply(master) ? master[0] : null;
      const node = typeof host === "string" ? this.sim.network.nodeAt(host) : undefined;
      if (!node) throw REDIS_DOWN;
      const slots = owned.get(node) ?? [];
      for (let slot = Number(first); slot <= Number(last); slot++) slots.push(slot);
      owned.set(node, slots);
    }
    const moves: Move[] = [];
    let seen = 0;
    for (const [node, slots] of owned) {
      const from = yield* this.identify(node);
      const share = Math.round((wanted * (seen += slots.length)) / SLOT_COUNT) - moves.length;
      for (const slot of slots.slice(0, -1).slice(0, share)) moves.push({ slot, from, to });
    }
    return moves;
  }

  private *identify(node: RedisProcess): Actor<Master> {
    const { knobs, sim } = this;
    const redis = this.pools.at(node);
    const id = yield* redis.call("CLUSTER", "MYID");
    const count = (keys: number): number => (this.keysMoved += keys);
    return {
      node,
      id: typeof id === "string" ? id : "",
      set: (slot, action, other) => redis.call("CLUSTER", "SETSLOT", slot, action, other.id),
      *keysIn(slot): Actor<Bytes[]> {
        const keys = yield* redis.call("CLUSTER", "GETKEYSINSLOT", slot, knobs.batch);
        return isArrayReply(keys) ? keys.filter((key) => typeof key === "string") : [];
      },
      *migrate(keys, { node: { ip, server } }): Actor {
        yield* redis.call("MIGRATE", ip, server.config.port, "", 0, 1000, "KEYS", ...keys);
        count(keys.length);
        yield sleep(sim.scheduler, (keys.length * SECOND) / knobs.moveRate);
      },
    };
  }

  private *awaitReply(node: RedisProcess, subcommand: string, wanted: Bytes): Actor {
    for (let poll = 0; poll < POLLS; poll++) {
      const report = yield* this.pools.at(node).call("CLUSTER", subcommand);
      if (typeof report === "string" && report.includes(wanted)) return;
      yield sleep(this.sim.scheduler, POLL);
    }
    throw REDIS_DOWN;
  }
}
