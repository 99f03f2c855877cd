import { describe, expect, test } from "vitest";
import { play, SEEDS } from "../../test/support/play";
import { spawn } from "../actors/actor";
import { RedisClient } from "../actors/redis-client";
import { SECOND } from "../common/time";
import { completeSetup } from "../lab/setup";
import { scenario } from "./cache-outage";
import { Production } from "./production";

const BIG_KEY = { trouble: 1 };

/** The run after `seconds`. The trouble begins at 3 s, and ends at 7 s. */
function drill(variant, seconds, changed = {}, seed = 1) {
  const { knobs } = completeSetup(scenario, { scenario: "cache-outage", knobs: changed });
  const { sim, cast, knobs: live } = new Production(scenario, { variant, seed, knobs, epochMs: 0 });
  const [{ log }, shop] = cast.exhibits;
  const until = (time) => (sim.scheduler.runUntil(time * SECOND), cast.metrics());
  const type = (...argv) => spawn(new RedisClient(cast.redis).call(argv));
  return { ...until(seconds), log, shop, live, until, type };
}

describe.each(SEEDS)("seed %i", (seed) => {
  test("degrading saves the core service, at the price of default answers", async () => {
    const none = await play("cache-outage", "none", seed, { lasts: 2 });
    const degrade = drill("degrade", 13, { lasts: 2 }, seed);
    expect(none.coreFailures).toBeGreaterThan(1000);
    expect(degrade).toMatchObject({ coreFailures: 0, detailFailures: 0 });
    expect(degrade.defaultAnswers).toBeGreaterThan(3000);
    expect(degrade.shop.condition).toBe("up");
  });
});

test("with no defence the shop stays down after Redis is back, until a defence is switched on", () => {
  const { log, shop, live, until } = drill("none", 9);
  expect([shop.condition, shop.warmth, log.rate("answered")]).toEqual(["cold", 0, 0]);
  live.degrade = 1;
  until(12.5);
  expect(log.rate("failed")).toBe(0);
  expect(shop.warmth).toBeGreaterThan(0);
});

test("the bucket keeps the database standing, and refuses both services alike", () => {
  const { log } = drill("rate-limit", 7);
  const refused = (kind) => log.total(`${kind}.no-token`) / log.total(`${kind}.arrived`);
  expect(log.total("dbFailed")).toBe(0);
  expect(log.rate("dbQueries")).toBeCloseTo(700, -2);
  expect(refused("stock")).toBeGreaterThan(0.3);
  expect(refused("stock")).toBeCloseTo(refused("details"), 1);
});

test("the breaker stays open while its trials fail, then closes on a cold cache and trips again", () => {
  const { shop, coreFailures, until } = drill("breaker", 7);
  const trial = ["half-open", "open"];
  const states = () => shop.breaker.changes.map(({ state }) => state);
  expect(states()).toEqual(["closed", "open", ...trial, ...trial, ...trial]);
  expect(coreFailures).toBe(0);
  expect(until(8.5).coreFailures).toBeGreaterThan(0);
  expect(states().slice(8)).toEqual(["half-open", "closed", "open"]);
});

test("isolation holds details to their pool, and stock waits but is answered", () => {
  const { shop, log, coreFailures, detailFailures } = drill("isolation", 6);
  expect(shop.held.details).toBeLessThanOrEqual(120);
  expect(shop.held.stock).toBeGreaterThan(30);
  expect(coreFailures).toBe(0);
  expect(detailFailures).toBeGreaterThan(2000);
  expect(log.total("details.pool-full")).toBe(detailFailures);
});

test("a big key jams a running Redis, and a small one does not", () => {
  const big = drill("none", 5, BIG_KEY);
  expect([big.shop.condition, big.shop.warmth]).toEqual(["jammed", 1]);
  expect(big.coreFailures).toBeGreaterThan(100);
  expect(drill("degrade", 5, BIG_KEY).coreFailures).toBe(0);
  expect(drill("none", 5, { ...BIG_KEY, bigKey: 16_384 }).failures).toBe(0);
});

test("with a long timeout, defaults come too late unless details are also isolated", () => {
  const patient = { ...BIG_KEY, redisTimeout: 2000 };
  expect(drill("degrade", 6, patient).coreFailures).toBeGreaterThan(100);
  expect(drill("degrade", 6, { ...patient, isolation: 1 }).failures).toBe(0);
});

test.each([["FLUSHALL"], ["SHUTDOWN"], ["CLIENT", "PAUSE", "5000"]])(
  "%s brings on the trouble by itself",
  (...argv) => {
    const { failures, type, until } = drill("none", 0.2, { trouble: 2 });
    expect(failures).toBe(0);
    type(...argv);
    expect(until(2).coreFailures).toBeGreaterThan(0);
  },
);

test.each(SEEDS)(
  "with Sentinel the shop fails for a moment, and recovers warm (seed %i)",
  (seed) => {
    const { log, shop, coreFailures } = drill("sentinel", 9, {}, seed);
    expect(coreFailures).toBeGreaterThan(100);
    expect([shop.redis.name[0], shop.warmth, log.rate("failed")]).toEqual(["r", 1, 0]);
  },
);

test("a master that restarts empty before it is replaced empties its replicas", () => {
  const { shop } = drill("sentinel", 7, { lasts: 1, downAfter: 2000 });
  const { server } = shop.redis.sim.network.node("r1");
  expect([shop.redis.name, shop.condition]).toEqual(["m1", "cold"]);
  expect(server.databases[0].values.size).toBeLessThan(200);
});
