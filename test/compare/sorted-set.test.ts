import { expect } from "vitest";
import { reply } from "../../src/common/resp/reply";
import { SortedSetValue } from "../../src/engine/values/sorted-set";
import type { PackedRanking } from "../../src/engine/values/sorted-set-listpack";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  Dice,
  type Pair,
  type Step,
} from "../support/compare";
import { UNCOMPRESSED, watchEffects } from "./collection-effects";
import { COUNTERS, expectSameBlock, KEYS } from "./collection-steps";
import { blockingPop, type Scores, sortedSetSteps } from "./sorted-set-steps";

const pairs = (count: number, score: (i: number) => string | number) =>
  Array.from({ length: count }, (_, i) => [score(i), `m${i}`]).flat();

const SETUPS: [string, Scores, entries: string, value: string][] = [
  ["listpacks", "mixed", "128", "100"],
  ["both encodings", "mixed, no lexical ranges", "5", "64"],
  ["skiplists", "mixed, no lexical ranges", "0", "64"],
  ["both encodings with equal scores", "equal", "5", "64"],
];

for (const [name, scores, entries, value] of SETUPS) {
  const config = { "zset-max-listpack-entries": entries, "zset-max-listpack-value": value };
  const options = { config, events: true, seeds: 2, length: 1000 };
  compareGenerated(`sorted-set commands on ${name}`, options, sortedSetSteps(scores));
}

compareTest(
  "the bytes of small sorted sets, and what is propagated",
  async (pair) => {
    const dice = new Dice(0);
    const generate = sortedSetSteps("mixed");
    const client = await pair.connect();
    const expectSameEffects = await watchEffects(pair);
    for (let round = 0; round < 20; round++) {
      await client.run(dice.many(50, 50, () => generate(dice)).flat());
      for (const key of KEYS) {
        const value = pair.server.databases[0].values.peek(key)?.value;
        if (!(value instanceof SortedSetValue)) continue;
        await expectSameBlock(client, key, (value.ranking as PackedRanking).listpack.block);
      }
    }
    await expectSameEffects();
  },
  { config: { ...UNCOMPRESSED, "zset-max-listpack-value": "100" } },
);

compareCommands("a sorted set converts at the thresholds, and back only when stored", [
  ["ZADD", "z", ...pairs(128, (i) => i / 4)],
  ...["OBJECT ENCODING z", "MEMORY USAGE z SAMPLES 0", "ZRANDMEMBER z 200 WITHSCORES"],
  ...["ZADD z 1 extra", "OBJECT ENCODING z", "ZRANDMEMBER z 200"],
  ...["ZREM z extra", "OBJECT ENCODING z", "ZUNIONSTORE z 1 z", "OBJECT ENCODING z"],
  ...[64, 65].flatMap((length) => [`ZADD long 1 ${"m".repeat(length)}`, "OBJECT ENCODING long"]),
]);

compareCommands("negative zero survives only in a skiplist", [
  ...["ZADD small -0 a", "ZSCORE small a", "ZINCRBY small -0 b", "ZSCORE small b"],
  "ZUNION 1 small WEIGHTS -1 WITHSCORES",
  ["ZADD", "large", ...pairs(200, () => "-0")],
  ...["ZRANGE large 0 -1 WITHSCORES", "ZADD large CH 0 m199", "ZSCORE large m199"],
  ...["0 -1", "0 -1 REV", "0 0 BYSCORE", "0 0 BYSCORE REV", "100 120"].flatMap((range) => [
    `ZRANGESTORE out large ${range}`,
    "ZRANGE out 0 -1 WITHSCORES",
  ]),
]);

compareCommands("infinities never make a NaN", [
  ...["ZADD up inf a", "ZADD down -inf a", "ZINCRBY up -inf a", "ZADD up NX INCR -inf a"],
  ...["ZUNION", "ZINTER"].flatMap((name) =>
    ["", "WEIGHTS 0 0", "WEIGHTS 1 0 AGGREGATE MIN", "WEIGHTS 0 -1 AGGREGATE MAX"].map(
      (options) => `${name} 2 up down ${options} WITHSCORES`,
    ),
  ),
]);

compareCommands("a count with scores may take only half the range", [
  "ZADD z 1 a",
  "ZRANDMEMBER z 4611686018427387903 WITHSCORES",
  "ZRANDMEMBER z 4611686018427387904 WITHSCORES",
  "ZRANDMEMBER missing -4611686018427387903 WITHSCORES",
  "ZRANDMEMBER missing -4611686018427387904 WITHSCORES",
  "ZRANDMEMBER z -3 WITHSCORES",
]);

compareGenerated("ranges over a tall skiplist", { seeds: 2, length: 500 }, (dice): Step[] => {
  const score = () => dice.below(400) / 8;
  const member = () => `m${dice.below(3000)}`;
  const [low, rank] = [score(), dice.between(-2000, 2000)];
  return [
    ["ZADD", "z", ...dice.many(10, 10, () => [score(), member()]).flat()],
    ["ZRANK", "z", member()],
    ["ZCOUNT", "z", `(${low}`, score()],
    ["ZRANGE", "z", rank, rank + 3, "WITHSCORES", ...dice.maybe(0.5, "REV")],
    ["ZREVRANGEBYSCORE", "z", score(), low, "LIMIT", dice.below(300), 3],
    dice.pick([
      ["ZREMRANGEBYRANK", "z", rank, rank + 2],
      ["ZPOPMAX", "z", 2],
    ]),
  ];
});

compareTest(
  "waiting clients are served in order of arrival, once the transaction is over",
  async (pair) => {
    const [first, second, third, list, writer] = [
      await pair.connect(),
      await pair.connect({ protocol: 3 }),
      await pair.connect(),
      await pair.connect(),
      await pair.connect(),
    ];
    await list.run(["BLPOP z 0"]);
    await first.run(["BZPOPMAX other z z 0"]);
    await second.run(["BZMPOP 0 1 z MIN COUNT 5"]);
    await third.run(["BZPOPMIN z 0", "PING"]);
    await writer.run(["MULTI", "ZADD z 9 gone", "DEL z", "EXEC", "SET z text", "DEL z"]);
    await writer.run(["MULTI", "ZADD z 1 a", "ZADD z 2 b 3 c", "EXEC", "EXISTS z"]);
    expect(await first.receive()).toEqual([["z", "c", "3"]]);
    expect(await second.receive()).toHaveLength(1);
    expect(await third.receive()).toEqual([]);
    await writer.run(["SADD set m", "ZUNIONSTORE z 1 set", COUNTERS]);
    expect((await third.receive())[0]).toEqual(["z", "m", "1"]);
    expect(await list.receive()).toEqual([]);
  },
  { events: true },
);

compareTest("a wait times out with a null array", async (pair) => {
  const waiters = [await pair.connect(), await pair.connect({ protocol: 3 })];
  await waiters[0].run(["BZPOPMIN z 0.5"]);
  await waiters[1].run(["BZMPOP 0.5 1 z MAX"]);
  await pair.sleep(800);
  expect(await waiters[0].receive()).toEqual([reply.nullArray]);
  expect(await waiters[1].receive()).toEqual([null]);
});

for (const seed of [1, 2]) {
  const body = async (pair: Pair) => {
    const dice = new Dice(seed);
    const writer = await pair.connect();
    const waiters = [];
    for (const protocol of [2, 3, 2, 3] as const) waiters.push(await pair.connect({ protocol }));
    await writer.run(["SET text hello"]);
    for (let round = 0; round < 150; round++) {
      const waiter = dice.pick(waiters);
      if (!waiter.connection?.client.wait) await waiter.run([blockingPop(dice, "0")]);
      const key = dice.pick(KEYS);
      const fill = [
        "ZADD",
        dice.chance(0.7) ? key : "staged",
        ...pairs(dice.between(1, 3), () => dice.below(3)),
      ];
      const move = dice.pick([
        `RENAME staged ${key}`,
        `ZRANGESTORE ${key} staged 0 0`,
        "SWAPDB 0 1",
      ]);
      if (dice.chance(0.4)) await writer.run([fill, ...dice.maybe(0.4, move)]);
    }
    await writer.run([COUNTERS]);
  };
  compareTest(`blocking pops from several clients (seed ${seed})`, body, { events: true, seed });
}
