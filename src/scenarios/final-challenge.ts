import { hotSpot } from "../actors/app/arrivals";
import { save } from "../actors/shop/cache-aside.listing";
import { productRow } from "../actors/shop/shop";
import { SECOND } from "../common/time";
import { dial, switches, toggle } from "./knobs";
import type { Scenario } from "./scenario";
import { fillFilter, openSite, sendCrawler, siteKnobs, userFailures } from "./storefront-stage";

const HOT_ID = 1;
const HOT_PERCENT = 80;
/** In seconds. The batch and the hot product run out at this time, and the crawler comes. */
const TTL = 3;
const MALFORMED_PERCENT = 25;

/** Pages are slow to build: on 16 connections the database serves 40 a second. */
const SITE = { products: 200, ttl: TTL, queryTime: 400, dbTimeout: 1000 };

const defences = {
  validate: toggle(),
  nullCache: toggle(),
  bloom: { ...toggle(), live: false },
  mutex: toggle(),
  jitter: { ...toggle(), live: false },
  breaker: toggle(),
};

// Each defence starts off, and with a setting that is too timid or too slow for this site.
const knobs = {
  ...defences,
  oneIn: dial(4, [4, 10, 100, 1000], { live: false }),
  spread: dial(1, [0, 1, 2, 5, 10, 20, 60], { unit: "seconds", live: false }),
  retry: dial(1000, [20, 50, 100, 500, 1000], { unit: "milliseconds" }),
  crawlerRate: dial(300, [0, 100, 300, 1000], { unit: "perSecond" }),
  ...siteKnobs,
  rate: dial(600, [0, 200, 600, 1000], { unit: "perSecond" }),
};

/** A crawler with ever-new ids arrives as a hot key and a whole batch of others expire. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: ["sale"],
  defaultVariant: "sale",
  knobs,
  readableKnobs: {},
  panels: ["traffic", "deadlines", "bloom", "keys"],
  listings: { default: ["getProduct"] },
  results: ["userFailures", "maxLatencyMs", "crawlerQueries", "rebuilds", "batchQueries"],
  usesLua: true,
  speed: SECOND,
  duration: () => 10 * SECOND,

  start(stage) {
    const { sim, knobs } = stage;
    const use = switches(defences, stage);
    const pick = hotSpot(SITE.products, () => HOT_PERCENT);
    const { redis, storefront, cast } = openSite(stage, use, pick, SITE);
    storefront.pipeline(function* (shop) {
      // Jitter only moves one key's deadline, so this one is fixed: it has to come some time.
      yield* save({ ...shop, use: {} }, HOT_ID, productRow(HOT_ID));
      for (let id = HOT_ID + 1; id <= SITE.products; id++) yield* save(shop, id, productRow(id));
      if (use.bloom) yield* fillFilter(shop, 1 / knobs.oneIn);
    });
    sendCrawler(sim, storefront, {
      from: TTL * SECOND,
      rate: () => knobs.crawlerRate,
      ids: () => Infinity,
      malformedPercent: () => MALFORMED_PERCENT,
    });
    const { db, log } = storefront.app;
    db.watchers.push((id) => {
      if (db.peek(id) === null) log.count("crawlerQueries");
      else log.count(id === HOT_ID ? "rebuilds" : "batchQueries");
    });
    return {
      ...cast,
      metrics: () => ({
        ...cast.metrics(),
        userFailures: userFailures(storefront),
        crawlerQueries: log.total("crawlerQueries"),
        rebuilds: log.total("rebuilds"),
        batchQueries: log.total("batchQueries"),
      }),
      moments: {
        expiry: () => redis.server.stats.expiredKeys > 0,
        crawler: () => log.total("crawler.arrived") > 0,
        ...cast.moments,
      },
    };
  },
};
