import type { Nanos } from "../../common/time";
import type { RedisProcess } from "../process";
import type { Simulation } from "../simulation";
import { separates, type Sides } from "../../common/sides";

const REMEMBERED_FAULTS = 100;

export interface NodeFault {
  readonly kind: "kill" | "restart" | "pause" | "resume" | "power";
  readonly node: string;
}

/** These stand until they are healed. */
export type PathFault = Sides & {
  /** No fault, but the way that this world is: only its id heals it, and the history leaves it out. */
  readonly terrain?: boolean;
} & (
    | { readonly kind: "partition" }
    | { readonly kind: "delay"; readonly delay: Nanos }
    | { readonly kind: "bandwidth"; readonly bytesPerSecond: number }
  );

/** Plain data, so that a fault can be logged, replayed and drawn at random. */
export type Fault =
  | NodeFault
  | PathFault
  /** Breaks the connections that are open now. New ones work. */
  | (Sides & { readonly kind: "reset" })
  /** Ends one standing fault, or all. */
  | { readonly kind: "heal"; readonly id?: number };

const STRIKES: Readonly<Record<NodeFault["kind"], (node: RedisProcess) => void>> = {
  kill: (node) => node.kill(),
  power: (node) => node.cutPower(),
  pause: (node) => node.pause(),
  resume: (node) => node.resume(),
  restart(node) {
    if (node.server.running) node.kill();
    node.start();
  },
};

export function applyFault({ network, scheduler }: Simulation, fault: Fault): void {
  if ("node" in fault) STRIKES[fault.kind](network.node(fault.node));
  else if (fault.kind === "heal") network.heal(fault.id);
  else if (fault.kind === "reset") {
    for (const circuit of [...network.circuits]) {
      const [caller, callee] = [circuit.caller.name, circuit.callee.name];
      if (separates({ ...fault, oneWay: false }, caller, callee)) circuit.reset();
    }
  } else {
    if (fault.kind === "delay" && !(fault.delay >= 0 && fault.delay < Infinity)) {
      throw new RangeError("A delay must be finite, and zero or more");
    }
    if (fault.kind === "bandwidth" && !(fault.bytesPerSecond >= 1)) {
      throw new RangeError("A bandwidth must be at least one byte a second");
    }
    network.impose(fault);
    if (fault.terrain) return;
  }
  network.history = [...network.history, { at: scheduler.now, fault }].slice(-REMEMBERED_FAULTS);
}

/** The faults that would put everything right: the paths, and each node that is stopped or paused. */
export function remedies({ network }: Simulation): Fault[] {
  const faults: Fault[] = network.standing.some(({ fault }) => !fault.terrain)
    ? [{ kind: "heal" }]
    : [];
  for (const { name: node, paused, server } of network.nodes) {
    if (paused) faults.push({ kind: "resume", node });
    else if (!server.running) faults.push({ kind: "restart", node });
  }
  return faults;
}

export function recover(sim: Simulation): void {
  for (const fault of remedies(sim)) applyFault(sim, fault);
}
