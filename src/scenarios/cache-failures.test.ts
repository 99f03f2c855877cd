import { describe, expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";
import { play, SEEDS } from "../../test/support/play";
import { SECOND } from "../common/time";

describe.each(SEEDS)("seed %i", (seed) => {
  test("a Bloom filter stops penetration, and cached absences only stop repeats", async () => {
    const run = (variant, knobs) => play("cache-penetration", variant, seed, knobs);
    const [none, bloom, repeats] = await Promise.all(
      ["none", "bloom", "null-cache"].map((v) => run(v)),
    );
    const everNew = await run("null-cache", { ids: 1 });
    expect(none.dbQueries).toBeGreaterThan(10 * bloom.dbQueries);
    expect(bloom.userFailures).toBe(0);
    expect(none.dbQueries).toBeGreaterThan(10 * repeats.dbQueries);
    expect(everNew.dbQueries).toBeGreaterThan(0.9 * none.dbQueries);
    expect(repeats.usedBytes).toBeGreaterThan(none.usedBytes);
  });

  test("a hot key is rebuilt many times, and once with the mutex", async () => {
    expect((await play("cache-breakdown", "none", seed)).rebuilds).toBeGreaterThan(50);
    for (const variant of ["mutex", "never-expire"]) {
      expect(await play("cache-breakdown", variant, seed)).toMatchObject({
        rebuilds: 1,
        failures: 0,
      });
    }
  });

  test("jitter flattens the avalanche", async () => {
    const none = await play("cache-avalanche", "none", seed);
    const jitter = await play("cache-avalanche", "jitter", seed);
    expect(none.peakDbQps).toBeGreaterThan(3 * jitter.peakDbQps);
    expect(none.failures).toBeGreaterThan(1000);
    expect(jitter.failures).toBe(0);
  });
});

test("the other defences keep the database standing, and combine", async () => {
  const run = (variant, knobs) => play("cache-avalanche", variant, 1, knobs);
  for (const variant of ["prewarm", "stale-marker"]) expect((await run(variant)).failures).toBe(0);
  const { failures } = await run("none");
  expect((await run("mutex")).failures).toBeLessThan(failures / 3);
  expect((await run("none", { breaker: 1 })).failures).toBeLessThan(failures / 2);
});

test("with short TTLs and a crawler at once, the defences work only together", async () => {
  const failures = async (knobs) =>
    (await play("cache-penetration", "none", 1, { ttl: 5, rate: 5000, dbConnections: 8, ...knobs }))
      .userFailures;
  const all = await failures({ bloom: 1, jitter: 1, mutex: 1, breaker: 1 });
  expect(await failures({ bloom: 1 })).toBeGreaterThan(10 * all);
  expect(await failures({ jitter: 1 })).toBeGreaterThan(10 * all);
});

async function summaryAfter(setup, line) {
  const page = await LabDriver.open(setup);
  await page.act({ type: "seek", time: 2 * SECOND });
  await page.type(line);
  await page.act({ type: "seek", time: page.transport.end });
  return page.frame.worlds[0].summary.metrics;
}

test("deleting the hot key from the console starts a stampede, even if it never expires", async () => {
  const setup = { scenario: "cache-breakdown", variants: ["never-expire"] };
  expect((await summaryAfter(setup, "DEL product:1")).rebuilds).toBeGreaterThan(50);
});

test("flushing the filter away hides every real product", async () => {
  const setup = { scenario: "cache-penetration", variants: ["bloom"], knobs: { crawlerRate: 0 } };
  expect((await summaryAfter(setup, "FLUSHALL")).userFailures).toBeGreaterThan(7000);
});

test.each(["SHUTDOWN NOSAVE", "CLIENT PAUSE 60000", "ACL SETUSER default -get"])(
  "after %s requests fail, and the run goes on",
  async (line) => {
    const setup = { scenario: "cache-breakdown", knobs: { rate: 200 } };
    expect((await summaryAfter(setup, line)).failures).toBeGreaterThan(500);
  },
);

test("MONITOR shows the application's commands", async () => {
  const page = await LabDriver.open({ scenario: "cache-breakdown", knobs: { rate: 20 } });
  await page.type("MONITOR");
  await page.act({ type: "play" });
  await page.wait(2000);
  expect(page.printed(1)).toContain('"GET" "product:1"');
});
