import { describe, expect, test } from "vitest";
import { MILLISECOND } from "../common/time";
import { runHeadless } from "../lab/headless";
import { completeSetup } from "../lab/setup";
import { SAVE_STEPS } from "../sim/save-progress";
import { Production } from "./production";
import { loadScenario } from "./registry";

const SMALL_LOG = { keys: 2000, logged: 10_000, thinkTime: 3000 };

async function measure(scenario, variant, seed, knobs = {}, duration = undefined) {
  return (await runHeadless({ scenario, variants: [variant], seed, knobs }, duration)).metrics;
}

describe.each([1, 2, 77])("seed %i", (seed) => {
  test("rdb-snapshot: SAVE's worst wait is over five times BGSAVE's, and both lose writes", async () => {
    // The other seeds spare the time that the full data set takes. Fewer keys only narrow the gap.
    const knobs = seed === 1 ? {} : { keys: 10_000 };
    const save = await measure("rdb-snapshot", "save", seed, knobs);
    const bgsave = await measure("rdb-snapshot", "bgsave", seed, knobs);
    expect(save.maxLatencyMs).toBeGreaterThan(5 * bgsave.maxLatencyMs);
    for (const { lostWrites, requests } of [save, bgsave]) {
      expect(lostWrites).toBeGreaterThan(0);
      expect(lostWrites).toBeLessThan(requests / 3);
    }
  });

  test("aof-fsync: a power cut loses none, some and more, and safety costs throughput", async () => {
    const always = await measure("aof-fsync", "always", seed);
    const everysec = await measure("aof-fsync", "everysec", seed);
    const no = await measure("aof-fsync", "no", seed);
    expect(always.lostWrites).toBe(0);
    expect(everysec.lostWrites).toBeGreaterThan(0);
    expect(no.lostWrites).toBeGreaterThan(5 * everysec.lostWrites);
    expect(always.opsPerSec).toBeLessThan(0.6 * everysec.opsPerSec);
  });

  test.each(SAVE_STEPS)("aof-rewrite: a power cut at the step %s loses nothing", async (step) => {
    const scenario = await loadScenario("aof-rewrite");
    const wanted = { ...SMALL_LOG, crashStep: SAVE_STEPS.indexOf(step) + 1 };
    const { knobs } = completeSetup(scenario, { scenario: "aof-rewrite", knobs: wanted });
    const run = new Production(scenario, { variant: "crash-midway", seed, knobs, epochMs: 0 });
    run.sim.scheduler.runUntil(run.duration);
    const { chronicle, server } = run.cast.redis;
    expect([chronicle.save.interrupted, chronicle.save.stepAt(run.duration)]).toEqual([true, step]);
    expect(chronicle.start.at).toBeGreaterThan(chronicle.save.end);
    expect(server.databases[0].values.size).toBe(SMALL_LOG.keys + 80);
    expect(run.cast.ledger.lostWrites).toBe(0);
  });

  test("aof-rewrite: a tail is torn and cut, and a rewrite brings the log near a snapshot", async () => {
    const torn = await measure("aof-rewrite", "torn-tail", seed, SMALL_LOG);
    const rewritten = await measure("aof-rewrite", "rewrite", seed, SMALL_LOG);
    expect(torn.tornBytes).toBeGreaterThan(0);
    expect([torn.lostWrites, rewritten.lostWrites]).toEqual([0, 0]);
    expect(torn.aofBytes).toBeGreaterThan(2 * torn.rdbBytes);
    expect(rewritten.aofBytes).toBeLessThan(1.3 * rewritten.rdbBytes);
    expect(rewritten.aofLoadMs).toBeLessThan(torn.aofLoadMs / 2);
  });
});

test("aof-fsync: under no, the kernel's writeback makes a later cut lose less", async () => {
  const lost = async (cutAt) =>
    (await measure("aof-fsync", "no", 1, { cutAt, thinkTime: 100_000 })).lostWrites;
  expect(await lost(30_700)).toBeLessThan((await lost(29_700)) / 10);
});

test("rdb-snapshot: a rule that lacks its changes never fires, so more is lost", async () => {
  const run = (saveChanges) =>
    measure("rdb-snapshot", "bgsave", 1, { keys: 100, saveChanges }, 3200 * MILLISECOND);
  expect((await run(10_000)).lostWrites).toBeGreaterThan(2 * (await run(1000)).lostWrites);
});
