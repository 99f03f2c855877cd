import { sendCrowd } from "../actors/app/arrivals";
import { Fleet } from "../actors/pool/fleet";
import { itemKey } from "../actors/workload";
import { MICROSECOND, MILLISECOND, type Nanos } from "../common/time";
import { RedisProcess } from "../sim/process";
import { dial, switches, toggle } from "./knobs";
import type { Knobs, Scenario } from "./scenario";

const TRAFFIC_TIME = 200 * MILLISECOND;
const SLOW_STEP = MILLISECOND;
const SIZES = [8, 16, 24, 32, 50, 64, 128, 256];

const options = {
  tuned: toggle("sized", "cold", "blocked-server"),
  warmUp: { ...toggle("sized", "blocked-server"), live: false },
  report: toggle("blocked-server"),
};

const knobs = {
  rate: dial(50_000, [0, 2000, 8000, 20_000, 50_000, 100_000], { unit: "perSecond" }),
  roundTrip: dial(1000, [100, 250, 500, 1000, 2000, 5000], { unit: "microseconds", live: false }),
  nodes: dial(1, [1, 2, 3, 4, 8], { live: false }),
  threads: dial(400, [8, 50, 200, 400, 1000]),
  maxclients: dial(10_000, [10, 50, 100, 200, 500, 10_000], { live: false }),
  tuned: options.tuned,
  maxTotal: dial(64, [1, 4, ...SIZES]),
  maxIdle: dial(64, [0, 4, ...SIZES]),
  minIdle: dial(64, [0, 4, ...SIZES]),
  maxWait: dial(100, [1, 5, 20, 100, 2000], { unit: "milliseconds" }),
  warmUp: options.warmUp,
  handshake: dial(3, [1, 2, 3], { live: false }),
  evictEvery: dial(30_000, [10, 100, 1000, 30_000], { unit: "milliseconds", live: false }),
  idleLimit: dial(60_000, [10, 100, 1000, 60_000], { unit: "milliseconds" }),
  report: options.report,
  keys: dial(100_000, [1000, 20_000, 100_000, 200_000], { live: false }),
};

type KnobName = keyof typeof knobs;

/** Users come once a pool that warms up has had the time to. */
function openingTime({ roundTrip, handshake }: Knobs<KnobName>): Nanos {
  return 6 * MILLISECOND + (handshake + 3) * roundTrip * MICROSECOND;
}

/** A connection carries one command for each round trip, so the pool sets the pace, not Redis. */
export const scenario: Scenario<KnobName> = {
  variants: ["undersized", "sized", "cold", "blocked-server"],
  defaultVariant: "undersized",
  knobs,
  readableKnobs: { rate: 20_000, maxTotal: 32, maxIdle: 32, minIdle: 32 },
  panels: ["pool", "throughput", "loop", "keys"],
  listings: { default: ["execute", "setLimits", "runPool", "runReports"] },
  results: ["opsPerSec", "failures", "meanWaitMs", "maxLatencyMs", "connectionsOpened"],
  speed: 10 * MILLISECOND,
  duration: (knobs) => openingTime(knobs) + TRAFFIC_TIME,

  start(stage) {
    const { sim, knobs, recorder, reviewMoments } = stage;
    const { maxclients, nodes, roundTrip, handshake, keys } = knobs;
    const redis = new RedisProcess(sim, {
      config: { save: [], maxclients, "enable-debug-command": "yes" },
    });
    redis.preload(keys, itemKey, "tea");
    const fleet = new Fleet({
      process: redis,
      route: { delay: (roundTrip * MICROSECOND) / 2, handshakeTrips: handshake },
      use: switches(options, stage),
      onWindow: reviewMoments,
      ...{ nodes, knobs, recorder },
    });
    sendCrowd(sim, {
      name: "users",
      from: openingTime(knobs),
      rate: () => knobs.rate,
      arrive: (random) => fleet.receive(["GET", itemKey(random.below(keys))]),
    });
    const { log } = fleet;
    const backlog = (): number => fleet.waiting / fleet.sum(({ config }) => config.maxTotal);
    let queued = false;
    return {
      redis,
      exhibits: [fleet],
      moments: {
        "first-request": () => log.total("arrived") > 0,
        exhausted: () => (queued ||= backlog() > 1),
        "slow-command": ({ step, start, end }) =>
          step.name === "execute" && end - start > SLOW_STEP,
        refused: () => redis.server.stats.rejectedConnections > 0,
        "first-failure": () => log.total("failed") > 0,
        recovery: () => queued && backlog() === 0,
      },
      metrics: () => ({
        failures: log.total("failed"),
        meanWaitMs: log.total("waited") / (log.total("served") || 1) / MILLISECOND,
        connectionsOpened: fleet.sum(({ pool }) => pool.opened),
        connectionsRefused: redis.server.stats.rejectedConnections,
      }),
    };
  },
};
