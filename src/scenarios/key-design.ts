import { spawn } from "../actors/actor";
import { asHash, asStrings, type ProfileLayout } from "../actors/key-design/profiles";
import { reportStock, runReports, Shop } from "../actors/key-design/tenants";
import { closedLoopClient } from "../actors/workload";
import type { Random } from "../common/random";
import { MILLISECOND, SECOND } from "../common/time";
import { RedisProcess } from "../sim/process";
import { runBeforehand } from "../sim/run-beforehand";
import { dial, toggle } from "./knobs";
import type { Scenario } from "./scenario";

const CLIENTS = 8;
const THINK_TIME = 4 * MILLISECOND;

const LAYOUTS: Readonly<Record<string, ProfileLayout>> = {
  strings: asStrings("shop:user"),
  hash: asHash("shop:user"),
  "long-names": asStrings("online-tea-shop-production:registered-customer-profile"),
  "shared-instance": asHash("shop:user"),
};

const knobs = {
  customers: dial(10_000, [100, 500, 2000, 10_000, 50_000, 200_000], { live: false }),
  keepTtl: toggle(),
  ownInstance: { ...toggle(), live: false },
};

/** The same customers under different keys, and a second application in database 1. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: Object.keys(LAYOUTS),
  defaultVariant: "strings",
  knobs,
  readableKnobs: { customers: 2000 },
  panels: ["memory", "throughput", "keys"],
  results: ["usedBytes", "keys", "sessionsWithoutTtl", "meanLatencyMs", "maxLatencyMs"],
  speed: 200 * MILLISECOND,
  duration: () => 2 * SECOND,

  start({ sim, variant, knobs, recorder }) {
    const config = { save: [] };
    const redis = new RedisProcess(sim, { config });
    const shop = new Shop(sim.random.stream("shop"), LAYOUTS[variant], knobs.customers);
    runBeforehand(redis, shop.stock());
    const sessions = redis.server.databases[0].deadlines.size;
    if (variant === "shared-instance") {
      const host = knobs.ownInstance ? new RedisProcess(sim, { config }) : redis;
      runBeforehand(host, reportStock());
      spawn(runReports(host));
    }
    // Only now, so that the log holds nothing of the stocking.
    redis.server.config["slowlog-log-slower-than"] = 1000;
    for (let client = 0; client < CLIENTS; client++) {
      const habits = {
        startAt: 0,
        random: sim.random.stream(`client ${client}`),
        command: (random: Random) => shop.request(random, knobs.keepTtl === 1),
        pause: (random: Random) => 2 * random.fraction() * THINK_TIME,
      };
      spawn(closedLoopClient(redis, recorder, habits));
    }
    const lostTtls = (): number => Math.max(0, sessions - redis.server.databases[0].deadlines.size);
    return {
      redis,
      moments: {
        "ttl-lost": () => lostTtls() > 0,
        report: ({ step }) => step.name === "execute" && step.argv[0] === "SUNION",
      },
      metrics: () => ({
        usedBytes: redis.server.memory.usedBytes,
        keys: redis.server.keyCount,
        sessionsWithoutTtl: lostTtls(),
      }),
    };
  },
};
