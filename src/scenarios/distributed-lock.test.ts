import { beforeAll, describe, expect, test } from "vitest";
import { spawn } from "../actors/actor";
import { RedisClient } from "../actors/redis-client";
import { SECOND } from "../common/time";
import { loadLua } from "../engine/scripting/loader";
import { completeSetup } from "../lab/setup";
import { scenario } from "./distributed-lock";
import { Production, SCENARIO_EPOCH_MS } from "./production";

beforeAll(loadLua);

function open(variant, seed = 1, given = {}) {
  const { knobs } = completeSetup(scenario, { scenario: "distributed-lock", knobs: given });
  const run = new Production(scenario, { variant, seed, knobs, epochMs: SCENARIO_EPOCH_MS });
  const client = new RedisClient(run.cast.redis);
  return {
    cast: run.cast,
    log: run.cast.exhibits[0].log,
    type: (command) => spawn(client.call(command.split(" "))),
    until(seconds = 120) {
      run.sim.scheduler.runUntil(seconds * SECOND);
      return run.summarise().metrics;
    },
  };
}

describe.each([1, 2, 77])("seed %i", (seed) => {
  test("a crash between SETNX and EXPIRE deadlocks, and the same crash after SET NX PX does not", () => {
    expect(open("setnx-expire", seed).until()).toMatchObject({ deadlocks: 1, seatsSold: 0 });
    const atomic = open("set-nx-px", seed, { crashFirst: 1, work: 20 }).until();
    expect(atomic).toMatchObject({ deadlocks: 0, overlaps: 0 });
    expect(atomic.seatsSold).toBeGreaterThan(2);
  });

  test("a lock that had not reached the promoted replica gives two holders", () => {
    const stalled = open("failover", seed).until();
    expect(stalled.overlaps).toBe(1);
    expect(stalled.doubleBookings).toBe(1);
    const replicated = open("failover", seed, { stall: 2 }).until();
    expect(replicated).toMatchObject({ overlaps: 0, doubleBookings: 0 });
    expect(replicated.seatsSold).toBeGreaterThan(1);
  });

  test("work outlives a fixed lease, but not a renewed one", () => {
    const fixed = open("set-nx-px", seed).until();
    expect(fixed.overlaps).toBeGreaterThan(0);
    expect(fixed.doubleBookings).toBeGreaterThan(0);
    const renewed = open("watchdog", seed).until();
    expect(renewed).toMatchObject({ overlaps: 0, doubleBookings: 0, seatsSold: 2 });
    expect(renewed.deniedTries).toBeLessThan(fixed.deniedTries / 2);
    const explicit = open("watchdog", seed, { ownLease: 1 }).until();
    expect(explicit.renewals).toBe(0);
    expect(explicit.overlaps).toBeGreaterThan(0);
  });

  test("a pause beats the watchdog, and a token makes the overlap harmless", () => {
    const [plain, fenced] = ["paused-holder", "fencing"].map((name) => open(name, seed).until());
    expect(plain).toMatchObject({ doubleBookings: 1, refusedWrites: 0 });
    expect(fenced).toMatchObject({ doubleBookings: 0, refusedWrites: 1 });
    expect(fenced.overlaps).toBeGreaterThan(0);
    expect(open("paused-holder", seed, { pause: 10 }).until().overlaps).toBe(0);
  });

  test("readers share the lock, and never with the writer", () => {
    const { log, until } = open("read-write", seed, { work: 20 });
    const { overlaps, seatsSold } = until();
    expect(overlaps).toBe(0);
    expect(seatsSold).toBeGreaterThan(0);
    expect(log.leases.spans.map(({ state }) => state.owners)).toContainEqual([1, 2]);
  });
});

test("the holder re-enters, and a crashed one's lock passes on when its lease ends", () => {
  const { cast, log, until } = open("watchdog");
  until(5);
  expect(log.key.entries).toEqual([{ name: expect.stringMatching(/^A-\w+:1$/), value: "2" }]);
  until(15);
  cast.onCue("crash");
  const { deadline } = log.key;
  expect(until(60).overlaps).toBe(0);
  const next = log.leases.spans.find(({ from }) => from > 15 * SECOND);
  expect((next.from - deadline) / SECOND).toBeCloseTo(0, 1);
});

test("DEL ends a deadlock, and lets a second worker in on a living holder", () => {
  const stuck = open("setnx-expire", 1, { work: 10 });
  stuck.until(10);
  stuck.type("DEL lock:seats");
  expect(stuck.until(30)).toMatchObject({ deadlocks: 0, seatsSold: 1 });

  const guarded = open("watchdog");
  guarded.until(15);
  guarded.type("DEL lock:seats");
  expect(guarded.until(45).overlaps).toBe(1);
});

describe.each(["set-nx-px", "fencing", "read-write"])("%s", (variant) => {
  test.each([
    ["RPUSH lock:seats x", "DEL lock:seats"],
    ["CLIENT KILL TYPE pubsub", "CLIENT KILL TYPE normal"],
    ["ACL SETUSER default -eval -set -subscribe", "ACL SETUSER default +@all"],
    ["SCRIPT FLUSH", "SHUTDOWN NOSAVE"],
  ])("sells again after %s and %s", (harm, then) => {
    const { cast, type, until } = open(variant, 1, { work: 2, lease: 3, pause: 1 });
    until(5);
    type("FLUSHALL");
    type(harm);
    until(12);
    type(then);
    const before = until(14).seatsSold;
    cast.redis.start();
    expect(until(40).seatsSold).toBeGreaterThan(before);
  });
});
