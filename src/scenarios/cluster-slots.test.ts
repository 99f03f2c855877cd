import { describe, expect, test } from "vitest";
import { play } from "../../test/support/play";
import { keySlot } from "../common/key-slot";
import { SECOND } from "../common/time";
import { clusterOf } from "../engine/inspect/modes";
import { completeSetup } from "../lab/setup";
import { applyFault } from "../sim/network/faults";
import { scenario } from "./cluster-slots";
import { Production, SCENARIO_EPOCH_MS } from "./production";

function open(variant, seed, given = {}) {
  const small = { users: 2000, traffic: 400, ...given };
  const { knobs } = completeSetup(scenario, { scenario: "cluster-slots", knobs: small });
  const run = new Production(scenario, { variant, seed, knobs, epochMs: SCENARIO_EPOCH_MS });
  const until = (seconds) => {
    run.sim.scheduler.runUntil(seconds * SECOND);
    return run.summarise().metrics;
  };
  return { ...run, until };
}

function keysOn({ server }) {
  const keys = [];
  server.databases[0].values.observe(({ key }) => keys.push(key));
  return keys;
}

describe.each([1, 2, 77])("seed %i", (seed) => {
  test("redirects stop once the client has the map, and CROSSSLOT once keys have tags", () => {
    const run = open("routing", seed);
    const { movedRedirects, crossSlotErrors } = run.until(9.1);
    expect(movedRedirects).toBeGreaterThan(500);
    expect(crossSlotErrors).toBeGreaterThan(100);
    expect(run.until(11).movedRedirects).toBe(movedRedirects);
    expect(open("routing", seed, { tags: 1 }).until(5).failures).toBe(0);
  });

  test("resharding under load redirects with ASK, and loses nothing", () => {
    const run = open("reshard", seed, { slotsMoved: 256, shopItems: 1000 });
    const before = run.sim.network.nodes.flatMap(keysOn);
    const metrics = run.until(9);
    expect(metrics).toMatchObject({ slotsMoved: 256, lostWrites: 0, failures: 0 });
    expect(metrics.askRedirects).toBeGreaterThan(0);

    const { nodes } = run.sim.network;
    const after = nodes.flatMap(keysOn);
    expect(new Set([...before, ...after]).size).toBe(after.length);
    expect(after.length - before.length).toBe(run.cast.exhibits[2].acknowledgedWrites);
    for (const node of nodes) {
      const { slots } = clusterOf(node.server).myself;
      expect(keysOn(node).filter((key) => !slots.has(keySlot(key)))).toEqual([]);
    }
  });

  test("more nodes do not cool a hot key, and copies of it do", () => {
    const busiest = (knobs) => open("hot-key", seed, knobs).until(6).busiestShare;
    expect(busiest({ masters: 9 })).toBeGreaterThan(0.45);
    expect(busiest({ masters: 9, copies: 1 })).toBeLessThan(0.2);
  });
});

test("the run outlasts its resharding on a slow seed", async () => {
  expect(await play("cluster-slots", "reshard", 4711)).toMatchObject({ slotsMoved: 1024 });
});

test("a source that is killed stops the resharding, with its slot left open", () => {
  const run = open("reshard", 1);
  run.until(4);
  applyFault(run.sim, { kind: "kill", node: "A" });
  expect(run.until(8).failures).toBeGreaterThan(0);
  expect(run.cast.exhibits[1].phase).toBe("failed");
  expect([...clusterOf(run.sim.network.node("D").server).state.importing.keys()]).toEqual([38]);
});
