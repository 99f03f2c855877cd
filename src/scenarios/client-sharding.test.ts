import { describe, expect, test } from "vitest";
import { createLayout } from "../actors/sharding/layout";
import { SECOND } from "../common/time";
import { completeSetup } from "../lab/setup";
import { scenario } from "./client-sharding";
import { Production, SCENARIO_EPOCH_MS } from "./production";

function measure(variant, seed) {
  const { knobs } = completeSetup(scenario, {
    scenario: "client-sharding",
    knobs: { traffic: 500 },
  });
  const run = new Production(scenario, { variant, seed, knobs, epochMs: SCENARIO_EPOCH_MS });
  run.sim.scheduler.runUntil(6 * SECOND);
  return run.summarise().metrics;
}

describe.each([1, 2, 77])("seed %i", (seed) => {
  test("modulo moves over twice the keys that a ring does, and the database feels it", () => {
    const [modulo, ring, slots] = scenario.variants.map((variant) => measure(variant, seed));
    expect(modulo.movedShare).toBeGreaterThan(2 * ring.movedShare);
    expect(modulo.dbQueries).toBeGreaterThan(2 * ring.dbQueries);
    expect(slots.movedShare).toBeCloseTo(1 / 4, 1);
    expect(slots.fullestShare).toBeLessThan(ring.fullestShare);
  });
});

test.each(["ring", "slots"])("with %s, a key moves only to the new server", (scheme) => {
  const keys = Array.from({ length: 2000 }, (_, id) => `key:${id}`);
  for (
    let layout = createLayout(scheme, 2, 40);
    layout.servers < 8;
    layout = layout.withOneMore()
  ) {
    const grown = layout.withOneMore();
    const moved = keys.filter((key) => grown.serverOf(key) !== layout.serverOf(key));
    expect(new Set(moved.map(grown.serverOf))).toEqual(new Set([layout.servers]));
    expect(moved.length / keys.length).toBeCloseTo(1 / grown.servers, 0.7);
  }
});
