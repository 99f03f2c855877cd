import { type Actor, spawn } from "../actors/actor";
import { sendCrowd } from "../actors/app/arrivals";
import { TrafficLog } from "../actors/app/traffic-log";
import { createLayout, type Scheme } from "../actors/sharding/layout";
import { ShardedCache } from "../actors/sharding/sharded-cache";
import type { Bytes } from "../common/bytes";
import { SECOND } from "../common/time";
import { dial } from "./knobs";
import type { Scenario } from "./scenario";

const SCHEMES: readonly Scheme[] = ["modulo", "ring", "slots"];
const ADDED_AT = 3 * SECOND;
const RECOVERED_MISS_SHARE = 0.05;

const knobs = {
  servers: dial(3, [2, 3, 4, 7], { live: false }),
  points: dial(40, [1, 4, 40, 160], { live: false, onlyIn: ["ring"] }),
  keys: dial(3000, [500, 1000, 3000, 20_000], { live: false }),
  traffic: dial(1000, [200, 500, 1000, 3000], { unit: "perSecond" }),
};

/** A client spreads a cache over independent servers, and is given one more. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: SCHEMES,
  defaultVariant: "modulo",
  knobs,
  readableKnobs: {},
  panels: ["sharding", "topology", "keys"],
  listings: { default: ["getSharded"] },
  results: ["movedShare", "fullestShare", "dbQueries", "peakDbQps", "hitRate"],
  speed: SECOND,
  duration: () => 14 * SECOND,

  start({ sim, knobs, variant, recorder, reviewMoments }) {
    const { scheduler } = sim;
    const scheme = SCHEMES.find((name) => name === variant) ?? "modulo";
    const keys = Array.from({ length: knobs.keys }, (_, id) => `item:${id}`);
    const log = new TrafficLog(scheduler, reviewMoments);
    const cache = new ShardedCache(
      sim,
      createLayout(scheme, knobs.servers, knobs.points),
      keys,
      log,
    );

    function* visit(key: Bytes): Actor {
      const start = scheduler.now;
      if (yield* cache.serve(key)) recorder.record(start, scheduler.now);
    }
    sendCrowd(sim, {
      name: "visitors",
      from: 0,
      rate: () => knobs.traffic,
      arrive: (random) => spawn(visit(keys[random.below(keys.length)])),
    });
    scheduler.at(ADDED_AT, () => cache.addServer());

    const keysOn = (server: number): number => cache.homes.filter((home) => home === server).length;
    return {
      redis: cache.servers[0],
      exhibits: [cache],
      cues: ["add"],
      onCue: () => cache.addServer(),
      metrics: () => ({
        movedShare: cache.movedShare,
        fullestShare: Math.max(...cache.servers.map((_, server) => keysOn(server))) / keys.length,
        dbQueries: log.total("misses"),
        peakDbQps: log.peakRate("misses"),
        failures: log.total("failures"),
        hitRate: 1 - (log.total("misses") + log.total("failures")) / (log.total("lookups") || 1),
      }),
      moments: {
        added: () => cache.additions.length > 0,
        recovered: () =>
          log.peakRate("misses") > 0 &&
          log.rate("misses") < RECOVERED_MISS_SHARE * log.rate("lookups"),
      },
    };
  },
};
