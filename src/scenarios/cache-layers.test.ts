import { describe, expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";
import { SEEDS } from "../../test/support/play";
import { LAYERS, STOPS } from "../actors/layers/layers";
import { SECOND } from "../common/time";
import { completeSetup } from "../lab/setup";
import { scenario } from "./cache-layers";
import { Production } from "./production";

const ROW_LAYERS = LAYERS.filter((layer) => layer !== "pages");
const only = (kept) => Object.fromEntries(LAYERS.map((layer) => [layer, Number(layer === kept)]));

function run(variant, seed, turned = {}, seconds = 6) {
  const { knobs } = completeSetup(scenario, { scenario: "cache-layers", knobs: turned });
  const production = new Production(scenario, { variant, seed, knobs, epochMs: 0 });
  production.sim.scheduler.runUntil(seconds * SECOND);
  const [site] = production.cast.exhibits;
  return { ...production.summarise().metrics, count: (name) => site.app.log.total(name) };
}

describe.each(SEEDS)("seed %i", (seed) => {
  const none = run("none", seed);

  test("from variant to variant, load and latency fall as staleness rises", () => {
    const [all, redis] = [run("all", seed, {}, 20), run("redis-only", seed, {}, 20)];
    expect(none).toMatchObject({ staleShare: 0, failures: 0 });
    expect(redis.dbQueries / redis.requests).toBeLessThan(none.dbQueries / none.requests / 5);
    expect(all.dbQueries).toBeLessThan(0.9 * redis.dbQueries);
    expect(redis.staleShare).toBeGreaterThan(0.03);
    expect(all.staleShare).toBeGreaterThan(1.3 * redis.staleShare);
    expect(redis.meanLatencyMs).toBeLessThan(none.meanLatencyMs);
    expect(all.meanLatencyMs).toBeLessThan(0.6 * redis.meanLatencyMs);
    // In the stack too, each layer spares those behind it and gives out stale answers.
    for (const layer of ROW_LAYERS) {
      const inner = STOPS.slice(STOPS.indexOf(layer));
      const reached = inner.reduce((sum, stop) => sum + all.count(`${stop}.ended`), 0);
      expect(all.count(`${layer}.ended`), layer).toBeGreaterThan(0.1 * reached);
      expect(all.count(`${layer}.stale`), layer).toBeGreaterThan(0);
    }
    expect(all.count("pages.stale") + all.count("disk.stale")).toBe(0);
  });

  test.each(ROW_LAYERS)("%s alone trades load for staleness, within its TTL", (layer) => {
    const alone = run("all", seed, only(layer));
    expect(alone.dbQueries).toBeLessThan(0.8 * none.dbQueries);
    expect(alone.staleShare).toBeGreaterThan(0.003);
    // A row that was read just before a write is stored a moment after it.
    expect(alone.maxStaleAgeMs).toBeLessThan(scenario.knobs[`${layer}Ttl`].default * 1000 + 20);
  });

  test("the page cache is the exception: it saves disk reads, no queries, and is never stale", () => {
    const pages = run("all", seed, only("pages"));
    expect(pages.diskReads).toBeLessThan(none.diskReads / 4);
    expect(pages.dbQueries).toBeGreaterThan(0.99 * none.dbQueries);
    expect(pages.staleShare).toBe(0);
  });

  test("times to live add up", () => {
    const ttls = Object.fromEntries(ROW_LAYERS.map((layer) => [`${layer}Ttl`, 1]));
    expect(run("all", seed, { ...ttls, edits: 50 }).maxStaleAgeMs).toBeGreaterThan(2000);
  });

  test("deleting on write cures Redis alone, but not the stack", () => {
    expect(run("redis-only", seed, { invalidate: 1 }).staleShare).toBeLessThan(0.005);
    expect(run("all", seed, { invalidate: 1 }).staleShare).toBeGreaterThan(0.02);
  });
});

test("without writes nothing is stale, and smaller caches let more through", () => {
  const calm = run("all", 1, { edits: 0 });
  expect(calm.staleShare).toBe(0);
  const small = run("all", 1, { edits: 0, sizes: 10 });
  expect(small.count("redis.ended")).toBeGreaterThan(2 * calm.count("redis.ended"));
});

async function openAt(seconds, knobs) {
  const page = await LabDriver.open({ scenario: "cache-layers", knobs });
  await page.act({ type: "watch", views: { layers: { product: 1, travel: SECOND } } });
  await page.act({ type: "seek", time: seconds * SECOND });
  return page;
}

const viewOf = (page) => page.frame.worlds[0].views.layers;
const copiesOf = (page) =>
  Object.fromEntries(viewOf(page).stops.map(({ name, copies }) => [name, copies.filter(Boolean)]));

test("a write reaches the database's pages only, and DEL clears only Redis's copy", async () => {
  const page = await openAt(1, { edits: 0 });
  const old = viewOf(page).price;
  await page.act({ type: "cue", cue: "1" });
  await page.act({ type: "seek", time: 1.1 * SECOND });
  const { price } = viewOf(page);
  expect(Number(price)).toBe(Number(old) + 1);
  const before = copiesOf(page);
  expect(before).toMatchObject({ cdn: [old, old, old], redis: [old], pages: [price] });
  await page.type("DEL product:1");
  expect(copiesOf(page)).toEqual({ ...before, redis: [] });
});

test.each(["SHUTDOWN NOSAVE", "CLIENT PAUSE 60000", "ACL SETUSER default -set"])(
  "after %s requests fail, but the outer layers still answer",
  async (line) => {
    const page = await openAt(1, { rate: 200, invalidate: 1 });
    await page.type(line);
    await page.act({ type: "seek", time: 3.8 * SECOND });
    const { stops } = viewOf(page);
    expect(stops.some(({ failed }) => failed > 0)).toBe(true);
    expect(stops[0].ended).toBeGreaterThan(0);
  },
);
