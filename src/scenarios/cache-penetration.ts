import { zipf } from "../actors/app/arrivals";
import { save } from "../actors/shop/cache-aside.listing";
import { productRow } from "../actors/shop/shop";
import { SECOND } from "../common/time";
import { choice, dial, switches, toggle } from "./knobs";
import type { Scenario } from "./scenario";
import { fillFilter, openSite, sendCrawler, siteKnobs, userFailures } from "./storefront-stage";

const PRODUCTS = 2500;
/** The rest, the least popular, are cached when someone first asks. */
const CACHED_AT_START = 2000;
const CRAWLER_FROM = 3 * SECOND;
const REPEATED_IDS = 100;

const defences = {
  validate: toggle("validate"),
  nullCache: toggle("null-cache"),
  bloom: { ...toggle("bloom"), live: false },
  jitter: { ...toggle(), live: false },
  mutex: toggle(),
  breaker: toggle(),
};

const knobs = {
  crawlerRate: dial(1600, [0, 20, 400, 1600, 5000], { unit: "perSecond" }),
  ids: choice(["repeating", "ever-new"]),
  malformed: dial(25, [0, 25, 50, 100], { unit: "percent" }),
  ttl: dial(60, [2, 5, 10, 60], { unit: "seconds", live: false }),
  spread: dial(20, [0, 5, 20, 60], { unit: "seconds", live: false }),
  retry: dial(50, [20, 50, 100, 500], { unit: "milliseconds" }),
  nullTtl: dial(30, [1, 5, 30, 300], { unit: "seconds" }),
  ...siteKnobs,
  rate: { ...siteKnobs.rate, default: 800 },
  ...defences,
};

/** A crawler asks for products that do not exist. No answer is ever cached, so each one is a miss. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: ["none", "validate", "null-cache", "bloom"],
  defaultVariant: "none",
  knobs,
  readableKnobs: {},
  panels: ["traffic", "bloom", "keys"],
  listings: { default: ["getProduct"] },
  results: ["dbQueries", "userFailures", "keys", "usedBytes"],
  usesLua: true,
  speed: SECOND,
  duration: () => 12 * SECOND,

  start(stage) {
    const { sim, knobs } = stage;
    const use = switches(defences, stage);
    const { redis, storefront, cast } = openSite(stage, use, zipf(PRODUCTS), {
      products: PRODUCTS,
    });
    storefront.pipeline(function* (shop) {
      for (let id = 1; id <= CACHED_AT_START; id++) yield* save(shop, id, productRow(id));
      if (use.bloom) yield* fillFilter(shop, 0.01);
    });
    sendCrawler(sim, storefront, {
      from: CRAWLER_FROM,
      rate: () => knobs.crawlerRate,
      ids: () => (knobs.ids ? Infinity : REPEATED_IDS),
      malformedPercent: () => knobs.malformed,
    });
    const { log } = storefront.app;
    return {
      ...cast,
      metrics: () => ({
        ...cast.metrics(),
        userFailures: userFailures(storefront),
        keys: redis.server.databases[0].values.size,
        usedBytes: redis.server.memory.dataBytes + redis.server.databases[0].tableBytes,
      }),
      moments: { crawler: () => log.total("crawler.arrived") > 0, ...cast.moments },
    };
  },
};
