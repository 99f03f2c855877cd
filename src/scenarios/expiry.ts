import { spawn } from "../actors/actor";
import { SessionSite } from "../actors/expiry/session-site";
import { numberedKeys, preloadExpiring } from "../actors/expiry/stock";
import { closedLoopClient } from "../actors/workload";
import { MILLISECOND, SECOND } from "../common/time";
import { countDeadKeys } from "../engine/inspect/deadlines";
import { RedisProcess } from "../sim/process";
import { dial } from "./knobs";
import type { Scenario } from "./scenario";

const BATCH_DEADLINE_MS = 3000;
const PING_GAP = 4 * MILLISECOND;
/** A round takes about twenty keys, so this many means several rounds. */
const SEVERAL_ROUNDS = 50;

const knobs = {
  sessions: dial(2000, [100, 500, 2000, 10_000], { live: false }),
  ttl: dial(10, [2, 5, 10, 30], { unit: "seconds", live: false }),
  visits: dial(20, [0, 5, 20, 200, 1000], { unit: "perSecond" }),
  batch: dial(100_000, [1000, 10_000, 50_000, 100_000, 500_000], {
    live: false,
    onlyIn: ["mass-expiry"],
  }),
  spread: dial(0, [0, 100, 500, 2000, 10_000], {
    unit: "milliseconds",
    live: false,
    onlyIn: ["mass-expiry"],
  }),
};

/** Sessions come and go. In `mass-expiry` a batch of coupons shares one deadline as well. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: ["lazy-only", "active", "mass-expiry"],
  defaultVariant: "active",
  knobs,
  readableKnobs: { sessions: 500 },
  panels: ["expiry", "deadlines", "throughput", "keys"],
  results: ["deadKeys", "expiredKeys", "expiryMs", "cyclesOutOfTime", "maxLatencyMs"],
  speed: SECOND,
  duration: () => 15 * SECOND,

  start({ sim, variant, knobs, recorder }) {
    const redis = new RedisProcess(sim, {
      config: { save: [], "enable-debug-command": "yes", "latency-monitor-threshold": 5 },
    });
    redis.server.expiry.enabled = variant !== "lazy-only";
    if (variant === "mass-expiry") {
      const random = sim.random.stream("coupons");
      const lifetime = (): number => BATCH_DEADLINE_MS + random.below(knobs.spread);
      preloadExpiring(redis, numberedKeys("coupon", knobs.batch), "10% off", lifetime);
    }
    new SessionSite(sim, [redis], knobs, recorder).sendVisitors(() => knobs.visits);
    spawn(
      closedLoopClient(redis, recorder, {
        startAt: 0,
        random: sim.random.stream("health check"),
        command: () => ["PING"],
        pause: (random) => random.fraction() * PING_GAP,
      }),
    );

    let expiredBefore = 0;
    let fellBehind = false;
    return {
      redis,
      moments: {
        "lazy-deletion": ({ step }) => {
          const before = expiredBefore;
          expiredBefore = redis.server.stats.expiredKeys;
          return step.name === "execute" && expiredBefore > before;
        },
        "cycle-deletes": ({ step }) => step.name === "cronExpiry" && step.expired > 0,
        "more-rounds": ({ step }) => step.name === "cronExpiry" && step.sampled > SEVERAL_ROUNDS,
        "out-of-time": ({ step }) => (fellBehind = step.name === "cronExpiry" && step.outOfTime),
        "fast-cycle": ({ step }) => step.name === "fastExpiry",
        "caught-up": ({ step }) => fellBehind && "outOfTime" in step && !step.outOfTime,
      },
      metrics: () => {
        const { stats } = redis.server;
        return {
          deadKeys: countDeadKeys(redis.server, sim.wallMs).dead,
          expiredKeys: stats.expiredKeys,
          expiryMs: stats.expiryNanos / MILLISECOND,
          cyclesOutOfTime: stats.expiryTimeCapsReached,
        };
      },
    };
  },
};
