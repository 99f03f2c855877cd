import type { Random } from "../../src/common/random";
import { MILLISECOND } from "../../src/common/time";
import type { Simulation } from "../../src/sim/simulation";
import { type Fault, remedies } from "../../src/sim/network/faults";
import type { Sides } from "../../src/common/sides";

const KINDS = [
  "kill",
  "restart",
  "pause",
  "power",
  "partition",
  "partition",
  "delay",
  "bandwidth",
  "reset",
] as const;
/** Often enough that a run is not one long outage. */
const REMEDY_SHARE = 1 / 3;

/** A fault that makes sense in the world as it is now, or the end of one. */
export function randomFault(random: Random, sim: Simulation): Fault {
  const pick = <T>(choices: readonly T[]): T => choices[random.below(choices.length)];
  const cures = remedies(sim);
  const running = sim.network.nodes.filter(({ server }) => server.running);
  if (cures.length > 0 && (running.length === 0 || random.fraction() < REMEDY_SHARE)) {
    return pick(cures);
  }
  const node = pick(running).name;
  const others = [...sim.network.places.keys()].filter((name) => name !== node);
  const sides: Sides = {
    a: [node, ...others.filter(() => random.below(4) === 0)],
    // Cutting a single pair leaves nodes that disagree about who is alive.
    ...(others.length > 0 && random.below(4) === 0 && { b: [pick(others)] }),
    oneWay: random.below(4) === 0,
  };
  const kind = pick(KINDS);
  switch (kind) {
    case "partition":
    case "reset":
      return { kind, ...sides };
    case "delay":
      return { kind, ...sides, delay: pick([5, 50, 300, 1500]) * MILLISECOND };
    case "bandwidth":
      return { kind, ...sides, bytesPerSecond: pick([2000, 20_000, 200_000]) };
    default:
      return { kind, node };
  }
}
