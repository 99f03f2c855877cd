import { describe, expect, test } from "vitest";
import { spawn } from "../actors/actor";
import { RedisClient } from "../actors/redis-client";
import { SECOND } from "../common/time";
import { runHeadless } from "../lab/headless";
import { completeSetup } from "../lab/setup";
import { scenario } from "./bloom-filter";
import { Production } from "./production";

const metricsOf = async (variant, seed, knobs = {}) =>
  (await runHeadless({ scenario: "bloom-filter", variants: [variant], seed, knobs })).metrics;

describe.each([1, 2, 77])("seed %i", (seed) => {
  test("a sized filter keeps its promise, and still passes withdrawn ids", async () => {
    const { falsePositiveRate, ...rest } = await metricsOf("sized", seed);
    expect(falsePositiveRate).toBeGreaterThan(0.003);
    expect(falsePositiveRate).toBeLessThan(0.02);
    expect(rest).toMatchObject({ falseNegatives: 0, staleIds: 40 });
  });

  test("an overfilled one lets most strangers through, yet denies no product", async () => {
    const { falsePositiveRate, falseNegatives } = await metricsOf("overfilled", seed);
    expect(falsePositiveRate).toBeGreaterThan(0.5);
    expect(falseNegatives).toBe(0);
  });

  test("scaling holds the rate down, for more memory than sizing would take", async () => {
    const [scaling, sized] = [await metricsOf("scaling", seed), await metricsOf("sized", seed)];
    expect(scaling.falsePositiveRate).toBeLessThan(0.02);
    expect(scaling.falseNegatives).toBe(0);
    expect(scaling.filterBytes).toBeGreaterThan(1.5 * sized.filterBytes);
  });

  test("rebuilding holds it down too, and forgets withdrawn ids", async () => {
    const { falsePositiveRate, falseNegatives, staleIds } = await metricsOf("rebuild", seed);
    expect(falsePositiveRate).toBeLessThan(0.02);
    expect(falseNegatives).toBe(0);
    expect(staleIds).toBeLessThan(3);
  });
});

test.each([
  ["overfilled", "SETRANGE products 0 \0\0\0\0"],
  ["sized", "DEL products"],
  ["scaling", "SET products oops"],
])("in %s, %j from another client makes false negatives", (variant, command) => {
  const { knobs } = completeSetup(scenario, { scenario: "bloom-filter" });
  const run = new Production(scenario, { variant, seed: 1, knobs, epochMs: 0 });
  function* meddle() {
    yield* new RedisClient(run.cast.redis).call(command.split(" "));
  }
  run.sim.scheduler.runUntil(12.2 * SECOND);
  spawn(meddle());
  run.sim.scheduler.runUntil(run.duration);
  expect(run.summarise().metrics.falseNegatives).toBeGreaterThan(10);
});
