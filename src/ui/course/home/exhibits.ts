import { MICROSECOND, SECOND } from "../../../common/time";
import type { Move } from "../../../lab/staging";
import type { Stage } from "../../../lessons/lesson";

function exhibit(
  scenario: string,
  variant: string,
  panel: string,
  knobs: Stage["setup"]["knobs"],
  ...moves: Move[]
): Stage {
  return { setup: { scenario, variants: [variant], seed: 1, knobs }, moves, look: { panel } };
}

/** What the home page runs. Each opens shortly before there is something to see. */
export const EXHIBITS = {
  threads: exhibit(
    "io-threads",
    "reads-and-writes",
    "threads",
    { clients: 28, valueSize: 3 },
    { type: "until", target: { time: 900 * MICROSECOND } },
    { type: "speed", speed: 6 * MICROSECOND },
  ),
  avalanche: exhibit(
    "cache-avalanche",
    "none",
    "traffic",
    {},
    { type: "until", target: { time: 3 * SECOND } },
  ),
  failover: exhibit("sentinel-failover", "master-crash", "topology", {}),
};

export type Exhibit = keyof typeof EXHIBITS;
