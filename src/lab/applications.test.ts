// What must hold in every scenario of "Redis in an application", whatever the learner does to it.
import { describe, expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";
import { Random } from "../common/random";
import { MILLISECOND, SECOND } from "../common/time";
import { loadScenario } from "../scenarios/registry";
import { runHeadless } from "./headless";

const travel = 300 * MILLISECOND;
const VIEWS = {
  ...{ deadlines: {}, defences: {}, race: {}, staleness: {}, locks: {}, pool: {} },
  traffic: { travel, follow: 20 },
  layers: { travel, product: 1 },
  bloom: { sides: [{ room: 1000 }] },
};

/** Each scenario, with knobs that keep it quick and a key that it depends on. */
const SCENARIOS = [
  ["bloom-filter", { items: 20 }, "products"],
  ["cache-penetration", { rate: 50, crawlerRate: 50 }, "product-ids"],
  ["cache-breakdown", { rate: 50 }, "product:1"],
  ["cache-avalanche", { rate: 50, products: 100 }, "product:1"],
  ["cache-outage", { rate: 50 }, "product:1"],
  ["cache-consistency", { readRate: 50, writeRate: 5 }, "price:2"],
  ["cache-layers", { rate: 50 }, "product:1"],
  ["distributed-lock", {}, "lock:seats"],
  ["connection-pool", { rate: 2000, keys: 1000, nodes: 1 }, "item:1"],
] as const;

const mischief = (key) => [
  ...[`SET ${key} oops`, `DEL ${key}`, `RPUSH ${key} oops`, "FLUSHALL", "SCRIPT FLUSH"],
  ...["CLIENT KILL TYPE normal", "CONFIG SET maxmemory 1", "CONFIG SET requirepass x", "SHUTDOWN"],
];

describe.each(SCENARIOS)("%s", (id, quick, key) => {
  async function watch(variants, knobs) {
    const page = await LabDriver.open({ scenario: id, variants, knobs });
    await page.act({ type: "watch", views: VIEWS });
    return page;
  }

  test("watched side by side, each variant runs as it does headless, and counts its requests", async () => {
    const variants = (await loadScenario(id)).variants.slice(1, 3);
    const page = await watch(variants, quick);
    await page.act({ type: "speed", speed: page.transport.end });
    const summaries = await page.playToEnd();
    for (const [side, variant] of variants.entries()) {
      const headless = await runHeadless({ scenario: id, variants: [variant], knobs: quick });
      expect(headless).toMatchObject(summaries[side]);
      expect(headless.metrics.requests).toBeGreaterThan(0);
    }
  });

  test("every variant outlives the console, with its other knobs at their limits", async () => {
    const { variants, knobs } = await loadScenario(id);
    for (const variant of variants) {
      const random = new Random(variant);
      const limits = Object.entries(knobs).map(([name, { min, max }]) => [
        name,
        random.below(2) ? min : max,
      ]);
      const page = await watch([variant], { ...Object.fromEntries(limits), ...quick });
      const { end } = page.transport;
      for (const [index, line] of mischief(key).entries()) {
        await page.act({ type: "seek", time: (end * (index + 3)) / 12 });
        await page.type(line, index + 1);
      }
      await page.act({ type: "seek", time: end });
      const { metrics } = page.frame.worlds[0].summary;
      expect(Object.values(metrics).filter((value) => !(value >= 0))).toEqual([]);
    }
  });
});

test("a request's number names the same arrival on both sides", async () => {
  const variants = ["none", "bloom"];
  const page = await LabDriver.open({
    scenario: "cache-penetration",
    variants,
    knobs: { rate: 50 },
  });
  await page.act({ type: "watch", views: { traffic: { travel, follow: 1000 } } });
  await page.act({ type: "seek", time: 4 * SECOND });
  const [left, right] = page.frame.worlds.map(({ views }) => views.traffic.journey);
  expect(left.number).toBe(1000);
  expect(right).toMatchObject({ kind: left.kind, id: left.id, arrivedAt: left.arrivedAt });
});

describe("playing again after a live knob has been turned", () => {
  const setup = { scenario: "cache-layers", knobs: { rate: 50 } };
  const turned = { ...setup, knobs: { rate: 50, browser: 0 } };

  async function playAgain(type, turnedAt) {
    const page = await LabDriver.open(setup);
    await page.act({ type: "seek", time: SECOND });
    await page.type("FLUSHALL");
    await page.act({ type: "seek", time: turnedAt });
    await page.open(turned);
    await page.act({ type }, { type: "seek", time: page.transport.end });
    return page;
  }

  test.each([
    ["startOver", 5 * SECOND],
    ["replay", 20 * SECOND],
  ])("%s, with the turn at %i, gives a clean run that has it throughout", async (type, time) => {
    const page = await playAgain(type, time);
    expect(await runHeadless(turned)).toMatchObject(page.frame.worlds[0].summary);
    expect(page.journal).toMatchObject({ setup: turned, inputs: [] });
    expect(await page.type("PING")).toBe("PONG");
  });

  test("replay repeats what was done during the run", async () => {
    const { transport } = await playAgain("replay", 5 * SECOND);
    const acts = transport.marks.filter(({ kind }) => kind !== "moment");
    expect(acts).toMatchObject([{ name: "FLUSHALL" }, { name: "browser", time: 5 * SECOND }]);
  });
});

test("overdue keys are drawn at their deadlines, and do not pile up at the playhead", async () => {
  const setup = { scenario: "cache-avalanche", variants: ["jitter"], knobs: { rate: 0 } };
  const page = await LabDriver.open(setup);
  await page.act({ type: "watch", views: { deadlines: {} } });
  await page.type("DEBUG SET-ACTIVE-EXPIRE 0");
  await page.act({ type: "seek", time: 12 * SECOND });
  // 2,500 keys are spread over 20 seconds.
  expect(Math.max(...page.frame.worlds[0].views.deadlines.due.values())).toBeLessThan(200);
});
