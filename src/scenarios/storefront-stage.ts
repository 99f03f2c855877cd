// What the scenarios about a product page's cache have in common.
import type { Actor } from "../actors/actor";
import { burstFactor, crawl, type Crowd, type Picker, sendCrowd } from "../actors/app/arrivals";
import { ALL_IDS, type Shop } from "../actors/shop/shop";
import { Storefront, type StorefrontSettings } from "../actors/shop/storefront";
import { MILLISECOND } from "../common/time";
import { RedisProcess } from "../sim/process";
import type { Simulation } from "../sim/simulation";
import { choice, dial, overlay } from "./knobs";
import type { Cast, Stage } from "./scenario";

/** Users come once the cache has been filled. */
const OPENING_TIME = 200 * MILLISECOND;

const FIRST_UNKNOWN_ID = 900_001;

const USUAL: StorefrontSettings = {
  ...{ servers: 4, threads: 200, patience: 2000 },
  ...{ maxTotal: 8, redisTimeout: 2000 },
  ...{ dbConnections: 16, queryTime: 20, dbQueue: 600, dbTimeout: 500 },
  ...{ failureShare: 50, coolDown: 1000 },
  ...{ products: 2500, ttl: 60, spread: 20, nullTtl: 30, locks: 1_000_000, retry: 50 },
};

export const siteKnobs = {
  rate: dial(2000, [0, 20, 200, 1000, 2000, 5000], { unit: "perSecond" }),
  arrivals: choice(["steady", "bursts"]),
  dbConnections: dial(USUAL.dbConnections, [1, 4, 8, 16, 32, 64]),
};

export type SiteKnob = keyof typeof siteKnobs;

export interface Site {
  readonly redis: RedisProcess;
  readonly storefront: Storefront;
  readonly cast: Required<Pick<Cast, "redis" | "exhibits" | "metrics" | "moments">>;
}

/** Users ask for the products that `pick` chooses. A knob overrides the setting of its name. */
export function openSite(
  stage: Stage<SiteKnob>,
  use: Shop["use"],
  pick: Picker,
  fixed: Partial<StorefrontSettings> = {},
): Site {
  const { sim, knobs, recorder, reviewMoments } = stage;
  const redis = new RedisProcess(sim, { config: { save: [], "enable-debug-command": "yes" } });
  const settings = overlay({ ...USUAL, ...fixed }, knobs);
  const storefront = new Storefront({
    process: redis,
    settings,
    use,
    recorder,
    onWindow: reviewMoments,
  });
  const { app, breaker } = storefront;
  const { log, db } = app;
  sendCrowd(sim, {
    name: "users",
    from: OPENING_TIME,
    rate: (now) => knobs.rate * (knobs.arrivals ? burstFactor(now) : 1),
    arrive: (random) => storefront.visit("product", pick(random)),
  });
  let overloaded = false;
  const cast = {
    redis,
    exhibits: [app, breaker],
    metrics: (): Record<string, number> => app.metrics(),
    moments: {
      overload: (): boolean => (overloaded ||= db.connections.waiting > 2 * db.connections.size),
      "first-failure": (): boolean => log.total("failed") > 0,
      "breaker-open": (): boolean => breaker.trips > 0,
      recovery: (): boolean => overloaded && db.connections.busy === 0,
    },
  };
  return { redis, storefront, cast };
}

interface Crawler extends Pick<Crowd, "from" | "rate"> {
  /** How many ids it walks before it starts again. */
  readonly ids: () => number;
  readonly malformedPercent: () => number;
}

/** It asks for products that do not exist, some of them by an id that no product could have. */
export function sendCrawler(sim: Simulation, storefront: Storefront, crawler: Crawler): void {
  const nextId = crawl(FIRST_UNKNOWN_ID, crawler.ids);
  sendCrowd(sim, {
    ...crawler,
    name: "crawler",
    arrive: (random) => {
      const id = nextId(random);
      storefront.visit("crawler", random.below(100) < crawler.malformedPercent() ? -id : id);
    },
  });
}

/** Puts every product's id into the filter that `getProduct` asks. */
export function* fillFilter({ redis, knobs }: Shop, errorRate: number): Actor {
  const ids = Array.from({ length: knobs.products }, (_, index) => index + 1);
  yield* redis.call("BF.RESERVE", ALL_IDS, errorRate, knobs.products);
  yield* redis.call("BF.MADD", ALL_IDS, ...ids);
}

/** Real users who got an error, or were told that a product which exists does not. */
export function userFailures({ app }: Storefront): number {
  return app.log.total("product.failed") + app.log.total("wronglyAbsent");
}
