import { expect, test } from "vitest";
import { twoByTwo } from "../../src/common/resp/encode";
import type { Reply } from "../../src/common/resp/reply";
import { createRedis } from "../../src/library";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  Dice,
  masked,
  shapeOnly,
  sortItems,
  type Step,
  unordered,
} from "../support/compare";
import { expectSameListpacks, UNCOMPRESSED, watchEffects } from "./collection-effects";
import { element, INTEGER_EDGES, integerNear, mangle } from "./collection-inputs";

const KEYS = ["a", "b", "c"];
const pairs = (count: number) => Array.from({ length: count }, (_, i) => [`f${i}`, `v${i}`]).flat();

compareCommands("a hash converts at the default thresholds, and never back", [
  ["HSET", "many", ...pairs(512)],
  "OBJECT ENCODING many",
  "HGETALL many",
  "HSET many one more",
  "HDEL many one f1 f2",
  "OBJECT ENCODING many",
  ...[64, 65].flatMap((length) => [
    ["HSET", `value${length}`, "f", "v".repeat(length)],
    ["HSETNX", `field${length}`, "f".repeat(length), "v"],
    ["HINCRBY", `counter${length}`, "f".repeat(length), 1],
    ["HINCRBYFLOAT", `float${length}`, "f", `0x1p${length === 64 ? 212 : 213}`],
    ...["value", "field", "counter", "float"].flatMap((key) => [
      `OBJECT ENCODING ${key}${length}`,
      `MEMORY USAGE ${key}${length} SAMPLES 0`,
    ]),
  ]),
  ["HSETNX", "value64", "f", "v".repeat(65)],
  "OBJECT ENCODING value64",
  "CONFIG SET hash-max-listpack-entries 0",
  "HSET value64 f v",
  "OBJECT ENCODING value64",
]);

compareCommands(
  "increments",
  [
    "HINCRBY h f x",
    "HINCRBYFLOAT h f x",
    "HINCRBYFLOAT h f inf",
    "HINCRBYFLOAT h f nan",
    "EXISTS h",
    ...[...INTEGER_EDGES, "inf", "1e3", "0x10", "1 "].flatMap((start) => [
      ["HSET", "h", "up", start, "down", start, "float", start],
      "HINCRBY h up 1",
      "HINCRBY h down -1",
      // Exact in every CPU's long double.
      `HINCRBYFLOAT h float ${start.length > 17 ? 0 : 0.5}`,
      "HSTRLEN h down",
    ]),
  ],
  { events: true },
);

compareCommands("the arguments of HRANDFIELD and HSCAN", [
  "HSET h f v",
  "SET text x",
  ...["h", "missing", "text"].flatMap((key) => [
    ...["", "0", "1", "5 WITHVALUES", "-3", "-3 withvalues", "x", "1 x", "1 WITHVALUES x"].map(
      (rest) => `HRANDFIELD ${key} ${rest}`,
    ),
    `HRANDFIELD ${key} 9223372036854775807`,
    `HRANDFIELD ${key} -9223372036854775808`,
    `HRANDFIELD ${key} -4611686018427387904 WITHVALUES`,
    ...["0", "7", "x", "0 COUNT 0", "0 MATCH", "0 MATCH g*", "0 MATCH v", "0 TYPE hash"].map(
      (rest) => `HSCAN ${key} ${rest}`,
    ),
  ]),
]);

compareTest("HSCAN of a hashtable reaches the same fields", async (pair) => {
  const client = await pair.connect();
  await client.run([["HSET", "h", ...pairs(700)]]);
  const seen = new Map<Reply, Reply>();
  let cursor = "0";
  let pages = 0;
  do {
    const { ours } = await client.ask(`HSCAN h ${cursor} MATCH f1* COUNT 50`, "PING");
    const [next, items] = ours as [string, string[]];
    for (let i = 0; i < items.length; i += 2) seen.set(items[i], items[i + 1]);
    cursor = next;
    pages++;
  } while (cursor !== "0");
  const { real } = await client.ask("HSCAN h 0 MATCH f1* COUNT 100000");
  expect(sortItems([...seen].flat(), 2)).toEqual(sortItems((real as Reply[])[1], 2));
  expect(pages).toBeGreaterThan(10);
});

function hashSteps(dice: Dice, ordered: boolean): Step[] {
  const key = dice.pick(KEYS);
  const field = () => (dice.chance(0.9) ? dice.pick([..."pqrstu12"]) : element(dice, 80));
  const pair = () => [field(), element(dice, 80)];
  const mangled = (...command: (string | number)[]) => mangle(dice, command);
  const listing = (name: string, stride: number) =>
    ordered ? mangled(name, key) : unordered(mangled(name, key), stride);
  const set = () => mangled(dice.pick(["HSET", "HMSET"]), key, ...dice.many(1, 4, pair).flat());
  const step = dice.pick<() => Step>([
    set,
    set,
    () => mangled("HSETNX", key, ...pair()),
    () => mangled("HDEL", key, ...dice.many(1, 6, field)),
    () => mangled(dice.pick(["HGET", "HEXISTS", "HSTRLEN"]), key, field()),
    () => mangled("HMGET", key, ...dice.many(1, 4, field)),
    () => mangled("HLEN", key),
    () => mangled("HINCRBY", key, field(), integerNear(dice, 200)),
    // A field of its own keeps the sums exact in every CPU's long double.
    () => mangled("HINCRBYFLOAT", key, "float", dice.between(-40, 40) / 8),
    () => listing("HGETALL", 2),
    () => listing(dice.pick(["HKEYS", "HVALS"]), 1),
    () =>
      masked(["HSCAN", key, 0, "COUNT", 10_000, ...dice.maybe(0.5, "MATCH", "[p-r1]*")], (page) =>
        (page as Reply[]).map((part) => (ordered ? part : sortItems(part, 2))),
      ),
    () => shapeOnly(mangled("HRANDFIELD", key, ...dice.maybe(0.8, dice.between(-5, 12)))),
    () => shapeOnly(["HRANDFIELD", key, dice.between(-5, 12), "WITHVALUES"]),
    () => (dice.chance(0.5) ? ["COPY", key, "c", "REPLACE"] : ["DEL", key]),
  ])();
  return [
    ...dice.maybe(0.02, "SET text x"),
    step,
    // The size of a hashtable depends on how far its rehash has got, which its random seed decides.
    ordered ? ["MEMORY", "USAGE", key, "SAMPLES", 0] : ["OBJECT", "ENCODING", key],
  ];
}

compareGenerated(
  "hashes that stay listpacks",
  { config: { "hash-max-listpack-value": "100" }, events: true, seeds: 2 },
  (dice) => hashSteps(dice, true),
);

compareGenerated(
  "hashes that convert",
  { config: { "hash-max-listpack-entries": "6" }, events: true, seeds: 2 },
  (dice) => hashSteps(dice, false),
);

compareTest(
  "the bytes of small hashes, propagation and counters",
  async (pair) => {
    const dice = new Dice(Number(process.env.SEED ?? 0));
    const client = await pair.connect();
    const expectSameEffects = await watchEffects(pair);
    for (let round = 0; round < 20; round++) {
      await client.run(dice.many(50, 50, () => hashSteps(dice, true)).flat());
      for (const key of KEYS) await expectSameListpacks(pair, client, key);
    }
    await expectSameEffects();
  },
  { config: { ...UNCOMPRESSED, "hash-max-listpack-value": "100" } },
);

for (const size of [30, 600]) {
  test(`HRANDFIELD picks real pairs out of ${size}, reaches all, and has a limit`, async () => {
    const redis = await createRedis({ seed: 1 });
    redis.call("HSET", "h", ...pairs(size));
    const pick = (count: number) =>
      twoByTwo(redis.call("HRANDFIELD", "h", count, "WITHVALUES") as string[]);
    const distinct = (picks: [string, string][]) => new Set(picks.map(([field]) => field)).size;
    for (const count of [5, size - 5, size]) expect(distinct(pick(count))).toBe(count);
    const picks = Array.from({ length: 4 * size }, () => pick(-5)).flat();
    expect(distinct(picks)).toBe(size);
    expect(picks.filter(([field, value]) => field.slice(1) !== value.slice(1))).toEqual([]);
    const singles = Array.from({ length: 20 * size }, () => redis.call("HRANDFIELD", "h"));
    expect(new Set(singles)).toEqual(new Set(redis.call("HKEYS", "h") as string[]));
    expect(() => pick(-1e12)).toThrow(/limit: a command may generate at most \d+ elements/);
  });
}
