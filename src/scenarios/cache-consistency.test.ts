import { describe, expect, test } from "vitest";
import { runHeadless } from "../lab/headless";

async function run(variant, seed, knobs = {}) {
  const setup = { scenario: "cache-consistency", variants: [variant], seed, knobs };
  return (await runHeadless(setup)).metrics;
}

describe.each([1, 9, 77])("seed %i", (seed) => {
  test("deleting first gives stale reads, and deleting twice fewer, but not none", async () => {
    const [once, twice] = [await run("delete-then-write", seed), await run("double-delete", seed)];
    expect(twice.staleReads).toBeGreaterThan(0);
    expect(twice.staleReads).toBeLessThan(once.staleReads);
  });

  test("the lock gives none, and still spares the database", async () => {
    const [locked, uncached] = [await run("read-write-lock", seed), await run("no-cache", seed)];
    expect(locked).toMatchObject({ staleReads: 0, failures: 0 });
    expect(uncached.staleReads).toBe(0);
    expect(locked.requests).toBeGreaterThan(0.98 * uncached.requests);
    expect(locked.dbQueries).toBeLessThan(uncached.dbQueries / 5);
  });
});

test("with no writes, nothing is stale", async () => {
  expect((await run("ttl", 1, { writeRate: 0 })).staleReads).toBe(0);
});
