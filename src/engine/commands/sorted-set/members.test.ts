import { expect, test } from "vitest";
import { stillServer } from "../../../../test/support/still-server";

test.each([
  ["SSCAN", (name: string) => ["SADD", "key", name], 1],
  ["ZSCAN", (name: string) => ["ZADD", "key", 1, name], 2],
])("%s misses no member while the table grows beneath it", (command, add, stride) => {
  const { run } = stillServer();
  const original = Array.from({ length: 300 }, (_, i) => `old:${i}`);
  for (const name of original) run(add(name));
  const seen = new Set<string>();
  let cursor = "0";
  let pages = 0;
  do {
    const [next, items] = run([command, "key", cursor, "MATCH", "old:*"]) as [string, string[]];
    for (let i = 0; i < items.length; i += stride) seen.add(items[i]);
    for (let i = 0; i < 8; i++) run(add(`new:${pages}:${i}`));
    cursor = next;
    pages++;
  } while (cursor !== "0");
  expect(seen).toEqual(new Set(original));
  expect(pages).toBeGreaterThan(30);
});
