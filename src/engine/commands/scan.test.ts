import fc from "fast-check";
import { expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";

const names = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, i) => prefix + i);

test("SCAN returns every key that stays, however the table grows and shrinks meanwhile", () => {
  const rehashes = { growing: 0, shrinking: 0 };
  const crowds = fc.array(fc.constantFrom(0, 0, 30, 150, 600), { minLength: 4, maxLength: 12 });
  const scanAmidChanges = (seed: number, count: number, crowdSizes: number[]) => {
    const { run, server } = stillServer({ seed });
    const { values } = server.databases[0];
    const stayers = names("stay", 25);
    for (const key of stayers) run(["SET", key, "v"]);
    const seen = new Set<string>();
    let crowd: string[] = [];
    let cursor = "0";
    let page = 0;
    do {
      if (page < crowdSizes.length) {
        run(["DEL", "nobody", ...crowd]);
        crowd = names(`page${page}:`, crowdSizes[page++]);
        for (const key of crowd) run(["SET", key, "v"]);
      }
      values.shrinkIfSparse();
      const { table, target } = values;
      if (target) rehashes[target.length > table.length ? "growing" : "shrinking"]++;
      const [next, keys] = run(["SCAN", cursor, "COUNT", count]) as [string, string[]];
      for (const key of keys) seen.add(key);
      expect(keys.filter((key) => !values.peek(key))).toEqual([]);
      cursor = next;
    } while (cursor !== "0");
    expect(stayers.filter((key) => !seen.has(key))).toEqual([]);
  };
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 12 }), crowds, scanAmidChanges));
  expect(rehashes.growing).toBeGreaterThan(0);
  expect(rehashes.shrinking).toBeGreaterThan(0);
});

test("a table left alone yields each key once, and MATCH can leave a page empty", () => {
  const { run } = stillServer();
  for (const key of names("k", 500)) run(["SET", key, "v"]);
  const pages: string[][] = [];
  let cursor = "0";
  do {
    const [next, keys] = run(["SCAN", cursor, "MATCH", "k1?"]) as [string, string[]];
    pages.push(keys);
    cursor = next;
  } while (cursor !== "0");
  expect(pages.flat().sort()).toEqual(names("k1", 10));
  expect(pages).toContainEqual([]);
});

test("only the low bits of a 64-bit cursor choose the bucket", () => {
  const { run, server } = stillServer();
  for (const key of names("k", 100)) run(["SET", key, "v"]);
  server.databases[0].values.rehash(1000);
  expect(run(["SCAN", 2n ** 63n + 5n])).toEqual(run("SCAN 5"));
  expect(run("SCAN -1")).toEqual(run("SCAN 127"));
});
