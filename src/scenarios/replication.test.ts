import { describe, expect, test } from "vitest";
import { spawn } from "../actors/actor";
import { tell } from "../actors/replication/operator";
import { SECOND } from "../common/time";
import { completeSetup } from "../lab/setup";
import { Production, SCENARIO_EPOCH_MS } from "./production";
import { scenario } from "./replication";

function open(variant, seed = 1, given = {}) {
  const { knobs } = completeSetup(scenario, { scenario: "replication", knobs: given });
  const run = new Production(scenario, { variant, seed, knobs, epochMs: SCENARIO_EPOCH_MS });
  return {
    cast: run.cast,
    node: (name) => run.sim.network.node(name),
    until(seconds = 20) {
      run.sim.scheduler.runUntil(seconds * SECOND);
      return run.summarise().metrics;
    },
  };
}

/** Once the first outage is over. */
function cued(cue, seed, knobs = {}) {
  const run = open("short-outage", seed, knobs);
  const before = run.until(12);
  run.cast.onCue?.(cue);
  const { fullSyncs, partialSyncs, lostWrites } = run.until();
  expect(run.cast.exhibits?.[0].family.master.name).toMatch(/^r/);
  return {
    full: fullSyncs - before.fullSyncs,
    partial: partialSyncs - before.partialSyncs,
    lostWrites,
  };
}

describe.each([1, 2, 77])("seed %i", (seed) => {
  test("an outage within the backlog costs a partial sync, and one beyond it a full sync", () => {
    const short = open("short-outage", seed).until();
    const long = open("long-outage", seed).until();
    expect(short).toMatchObject({ partialSyncs: 1, fullSyncs: 1, lostWrites: 0 });
    expect(long).toMatchObject({ partialSyncs: 0, fullSyncs: 2, lostWrites: 0 });
    expect(long.snapshotBytes).toBeGreaterThan(2 * short.snapshotBytes);
    const roomy = open("long-outage", seed, { backlog: 256 * 1024 }).until();
    expect(roomy).toMatchObject({ partialSyncs: 1, fullSyncs: 1 });
  });

  test("a new id costs a full sync, however short the outage", () => {
    const run = open("new-id", seed, { shortOutage: 1 });
    expect(run.until()).toMatchObject({ partialSyncs: 0, fullSyncs: 2, lostWrites: 0 });
    expect(run.node("m1").log.join()).toContain("Replication ID mismatch");
    expect(run.node("r1").server.databases[0].values.size).toBeGreaterThan(3000);
  });

  test("promotion by hand loses confirmed writes, unless they waited; FAILOVER loses none", () => {
    const byHand = cued("promote", seed);
    expect(byHand.full).toBe(1);
    expect(byHand.lostWrites).toBeGreaterThan(0);
    expect(cued("promote", seed, { wait: 1 }).lostWrites).toBe(0);
    expect(cued("failover", seed)).toEqual({ full: 0, partial: 1, lostWrites: 0 });
  });

  test("WAIT costs a round trip to the replica", () => {
    expect(open("short-outage", seed).until(5).meanLatencyMs).toBeLessThan(1);
    expect(open("short-outage", seed, { wait: 1 }).until(5).meanLatencyMs).toBeGreaterThan(100);
  });
});

test.each([
  "FLUSHALL",
  "SHUTDOWN NOW",
  "CLIENT KILL TYPE replica",
  "REPLICAOF r1 6379",
  "REPLICAOF m1 6379",
])("the run goes on after %s on the master", (command) => {
  const run = open("short-outage");
  run.until(4);
  spawn(tell(run.node("m1"), ...command.split(" ")));
  expect(run.until().fullSyncs).toBeGreaterThan(0);
  expect(run.node("r1").log.join()).not.toContain("Internal error");
  expect(run.node("r1").server.running).toBe(true);
});
