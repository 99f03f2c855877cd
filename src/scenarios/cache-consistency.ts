import { sendCrowd } from "../actors/app/arrivals";
import { PriceRace } from "../actors/prices/price-race";
import { FIRST_ID, PriceSite, PRODUCTS } from "../actors/prices/price-site";
import { STRATEGIES } from "../actors/prices/strategies";
import { Stepper } from "../actors/race/stepper";
import { MILLISECOND, SECOND } from "../common/time";
import { RedisProcess } from "../sim/process";
import { choice, dial, switches, toggle } from "./knobs";
import type { Scenario } from "./scenario";

/** A race takes a few milliseconds, so one that is stepped from the start has Redis to itself. */
const OPENING_TIME = 200 * MILLISECOND;

const SITE = {
  ...{ servers: 4, threads: 100, patience: 2000, maxTotal: 8, redisTimeout: 2000 },
  ...{ dbConnections: 16, queryTime: 20, dbQueue: 600, dbTimeout: 2000 },
};

const CASTS = {
  "read-write": { readers: 1, writers: 1 },
  "write-write": { readers: 0, writers: 2 },
  "read-write-write": { readers: 1, writers: 2 },
};

const options = { expiry: { ...toggle("ttl"), live: false } };

const knobs = {
  cast: choice(Object.keys(CASTS), { live: false }),
  readRate: dial(600, [0, 100, 600, 2000], { unit: "perSecond" }),
  writeRate: dial(24, [0, 2, 12, 24, 50, 200], { unit: "perSecond" }),
  stallShare: dial(5, [0, 1, 5, 20, 50], { unit: "percent" }),
  stall: dial(200, [1, 50, 200, 500, 1000], { unit: "milliseconds" }),
  delay: dial(100, [1, 20, 100, 500, 1000], { unit: "milliseconds" }),
  ttl: dial(1, [1, 2, 5, 60], { unit: "seconds" }),
  ...options,
};

/** One strategy, twice over: in a race that the learner steps, and under seeded traffic. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: Object.keys(STRATEGIES),
  defaultVariant: "delete-then-write",
  knobs,
  readableKnobs: {},
  panels: ["race", "staleness", "traffic", "keys"],
  listings: Object.fromEntries(
    Object.entries(STRATEGIES).map(([variant, { write, read, worker }]) => [
      variant,
      [write, read, ...(worker ? [worker.work] : [])],
    ]),
  ),
  results: ["staleReads", "staleShare", "longestStaleMs", "dbQueries", "p99LatencyMs"],
  usesLua: true,
  speed: SECOND,
  duration: () => 10 * SECOND,

  start(stage) {
    const { sim, knobs, variant, recorder, reviewMoments } = stage;
    const process = new RedisProcess(sim, { config: { save: [], "enable-debug-command": "yes" } });
    const plan = { strategy: STRATEGIES[variant], knobs, use: switches(options, stage) };
    const cast = Object.values(CASTS)[knobs.cast];
    const stepper = new Stepper(process, (host) => new PriceRace(host, { ...plan, ...cast }));
    const site = new PriceSite({
      ...plan,
      process,
      settings: SITE,
      recorder,
      onWindow: reviewMoments,
    });
    for (const kind of ["read", "write"] as const) {
      sendCrowd(sim, {
        name: kind,
        from: OPENING_TIME,
        rate: () => knobs[`${kind}Rate`],
        arrive: (random) => site[kind](FIRST_ID + random.below(PRODUCTS)),
      });
    }
    const { app, staleLog } = site;
    const staleReads = (): number => app.log.total("staleReads");
    return {
      redis: process,
      stepper,
      exhibits: [stepper, app, staleLog],
      moments: { "first-stale": () => staleReads() > 0 },
      metrics: () => ({
        staleReads: staleReads(),
        staleShare: staleReads() && staleReads() / app.log.total("reads"),
        longestStaleMs: staleLog.longestSpell / MILLISECOND,
        ...app.metrics(),
      }),
    };
  },
};
