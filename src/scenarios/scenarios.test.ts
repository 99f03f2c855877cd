import { describe, expect, test } from "vitest";
import { runHeadless } from "../lab/headless";
import { completeSetup } from "../lab/setup";
import { Production } from "./production";
import { loadScenario } from "./registry";

async function metric(name, scenario, variant, seed, knobs = {}) {
  return (await runHeadless({ scenario, variants: [variant], seed, knobs })).metrics[name];
}

async function watch(id, variant, seed) {
  const scenario = await loadScenario(id);
  const { knobs } = completeSetup(scenario, { scenario: id });
  const production = new Production(scenario, { variant, seed, knobs, epochMs: 0 });
  const steps = [];
  production.cast.redis.server.trace = (event) => event.kind === "step" && steps.push(event);
  production.sim.scheduler.runUntil(production.duration);
  return { steps, knobs };
}

describe.each([1, 2, 77])("seed %i", (seed) => {
  test("reactor: one slow command makes every client wait over ten times its worst", async () => {
    const calm = await metric("maxLatencyMs", "reactor", "multiplexed", seed);
    expect(await metric("maxLatencyMs", "reactor", "slow-command", seed)).toBeGreaterThan(
      10 * calm,
    );

    const { steps, knobs } = await watch("reactor", "slow-command", seed);
    const slow = steps.findIndex(
      ({ step }) => step.argv?.[0] === "KEYS" && step.name === "execute",
    );
    expect(steps[slow].end - steps[slow].start).toBeGreaterThan(10 * calm * 1e6);
    // Meanwhile each client's request sat in its socket, or its reply in the output buffer.
    const after = steps.slice(slow).map(({ step }) => step);
    const poll = after.findIndex(({ name }) => name === "poll");
    const held = new Set(
      [...after.slice(0, poll), ...after[poll].ready].map(({ client }) => client),
    );
    held.delete(undefined);
    held.delete(after[0].client);
    expect(held.size).toBe(knobs.clients);
  });

  test("io-threads: throughput rises from variant to variant, and levels off", async () => {
    const ops = (variant, knobs) => metric("opsPerSec", "io-threads", variant, seed, knobs);
    const [single, writes, both] = [
      await ops("single"),
      await ops("writes"),
      await ops("reads-and-writes"),
    ];
    expect(writes).toBeGreaterThan(1.2 * single);
    expect(both).toBeGreaterThan(1.2 * writes);

    const withThreads = (threads) => ops("reads-and-writes", { threads, cores: 16 });
    const firstDoubling = (await withThreads(2)) / single;
    const lastDoubling = (await withThreads(16)) / (await withThreads(8));
    expect(lastDoubling - 1).toBeLessThan((firstDoubling - 1) / 2);
    expect(await ops("reads-and-writes", { threads: 8, cores: 4 })).toBeLessThan(both / 2);
  });

  test("io-threads: reading, executing and writing never overlap, and only main executes", async () => {
    const { steps } = await watch("io-threads", "reads-and-writes", seed);
    const busyUntil = { read: 0, execute: 0, write: 0 };
    const work = steps.filter(({ step }) => step.name in busyUntil);
    const overlaps = work.filter(({ step, start, end }) => {
      busyUntil[step.name] = Math.max(busyUntil[step.name], end);
      return Object.entries(busyUntil).some(([name, until]) => name !== step.name && until > start);
    });
    expect(overlaps).toEqual([]);
    const lanesOf = (name) =>
      [...new Set(work.filter((e) => e.step.name === name).map((e) => e.lane))].sort();
    expect([lanesOf("read"), lanesOf("execute"), lanesOf("write")]).toEqual([
      [0, 1, 2, 3],
      [0],
      [0, 1, 2, 3],
    ]);
    expect(steps.some(({ step }) => step.name === "park")).toBe(true);
  });
});

test("a seed names a run, and another seed another", async () => {
  const digest = async (seed) => (await runHeadless({ scenario: "io-threads", seed }, 5e6)).digest;
  expect(await digest(5)).toBe(await digest(5));
  expect(await digest(5)).not.toBe(await digest(6));
});

test.each([
  [{ scenario: "nope" }, /No scenario is named "nope". Choose from: reactor, io-threads/],
  [{ scenario: "reactor", variants: ["x"] }, /No variant is named "x"/],
  [{ scenario: "reactor", knobs: { constructor: 1 } }, /No knob is named "constructor"/],
  [
    { scenario: "reactor", knobs: { keys: 1e9 } },
    /"keys" must be a whole number from 1 to 1000000/,
  ],
  [{ scenario: "reactor", seed: 1.5 }, /seed must be a whole number/],
  [{ scenario: "sandbox" }, /needs a duration/],
])("%j is refused with its cause", async (setup, cause) => {
  await expect(runHeadless(setup)).rejects.toThrow(cause);
});
