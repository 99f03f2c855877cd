import type { Intset } from "../../src/engine/structures/intset";
import type { SetValue } from "../../src/engine/values/set";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  type Dice,
  shapeOnly,
  type Step,
  unordered,
} from "../support/compare";
import { UNCOMPRESSED, watchEffects } from "./collection-effects";
import {
  anyKey,
  COUNTERS,
  countedKeys,
  expectSameBlock,
  housekeeping,
  inspect,
  garble,
  ODD_INTEGERS,
  smallInteger,
  wholeScan,
} from "./collection-steps";

const WIDTH_EDGES = ["32767", "32768", "-32768", "-32769", "2147483647", "2147483648"];
const BEYOND_DOUBLES = ["9007199254740991", "9007199254740993", "-9007199254740993"];
const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

function member(dice: Dice) {
  if (dice.chance(0.85)) return dice.between(-4, 12);
  return dice.pick([...WIDTH_EDGES, ...BEYOND_DOUBLES, ...ODD_INTEGERS, "a\0\r\n\xff"]);
}

function generate(dice: Dice): Step[] {
  const key = anyKey(dice);
  const members = dice.many(1, 5, () => member(dice));
  const keys = dice.many(1, 5, () => anyKey(dice));
  const operation = dice.pick(["SINTER", "SUNION", "SDIFF"]);
  const write = (...words: (string | number)[]) => [
    garble(dice, words),
    ...inspect(key),
    unordered(["SMEMBERS", key]),
  ];
  const add = () => write("SADD", key, ...members);
  return dice.pick<() => Step[]>([
    add,
    add,
    add,
    add,
    () => write("SREM", key, ...members),
    () => write("SMOVE", anyKey(dice), key, member(dice)),
    () => write(`${operation}STORE`, key, ...keys),
    () => [unordered([operation, ...keys])],
    () => [garble(dice, ["SISMEMBER", key, member(dice)])],
    () => [
      ["SMISMEMBER", key, ...members],
      ["SCARD", key],
    ],
    () => {
      const limit = dice.maybe<string | number>(0.6, "LIMIT", smallInteger(dice, -1, 4));
      return [garble(dice, ["SINTERCARD", ...countedKeys(dice), ...limit])];
    },
    () => {
      const count = dice.maybe(0.8, smallInteger(dice, -9, 9));
      return [shapeOnly(garble(dice, ["SRANDMEMBER", key, ...count]))];
    },
    // The two servers pop different members, so they pop from a copy that is then dropped.
    () => [
      ["COPY", key, "spare"],
      shapeOnly(["SPOP", "spare", ...dice.maybe(0.8, smallInteger(dice, -1, 9))]),
      "SCARD spare",
      "DEL spare",
    ],
    () => [wholeScan(dice, "SSCAN", 1)],
    () => [...housekeeping(dice), COUNTERS],
  ])();
}

for (const entries of ["512", "6"]) {
  const config = { "set-max-intset-entries": entries };
  const name = `set commands with intsets of ${entries}`;
  compareGenerated(name, { config, events: true, seeds: 2, length: 1000 }, generate);
}

compareCommands("an intset stays sorted, widens and never narrows", [
  ["SADD", "s", ...upTo(20)],
  ...[...WIDTH_EDGES, ...BEYOND_DOUBLES, "-9223372036854775808"].flatMap((edge) => [
    `SADD s ${edge}`,
    "SMEMBERS s",
    "MEMORY USAGE s SAMPLES 0",
    `SREM s ${edge}`,
    "MEMORY USAGE s SAMPLES 0",
  ]),
  "SADD t 30 5 -7 19 -100 -8",
  ...["SUNION t s", "SINTER s t", "SDIFF t s", "SRANDMEMBER t 9", "SSCAN t 7 COUNT 1", "SPOP t 6"],
]);

compareCommands("a set converts at the 513th integer, and a large SPOP rebuilds it", [
  ["SADD", "s", ...upTo(512)],
  "OBJECT ENCODING s",
  "SADD s 512",
  "OBJECT ENCODING s",
  "MEMORY USAGE s SAMPLES 0",
  shapeOnly("SPOP s 13"),
  "OBJECT ENCODING s",
  "EXPIREAT s 4000000000",
  shapeOnly("SPOP s 490"),
  ...inspect("s"),
  "SCARD s",
]);

compareCommands("SDIFFSTORE's encoding shows which algorithm ran", [
  ["SADD", "first", "word", ...upTo(20)],
  "SADD one word",
  "SADD two 1",
  "SDIFFSTORE out first one",
  "OBJECT ENCODING out",
  "SDIFFSTORE out first one two",
  "OBJECT ENCODING out",
]);

compareCommands("set commands check their arguments in Redis's order", [
  "SET text hello",
  "SADD s 1",
  ...["SMOVE missing text 1", "SMOVE s text 2", "SMOVE s s 1", "SINTER missing text"],
  ...["SPOP text x", "SPOP text 0", "SPOP s 1 2", "SRANDMEMBER s x y", "SRANDMEMBER text 0"],
  ...["SRANDMEMBER missing -9223372036854775807", "SRANDMEMBER s -9223372036854775808"],
  ...["SSCAN missing 0 junk", "SSCAN text x", "SINTERCARD 1 s LIMIT 1 LIMIT -1"],
]);

compareTest(
  "the bytes of an intset, and what is propagated",
  async (pair) => {
    const client = await pair.connect();
    const expectSameEffects = await watchEffects(pair);
    for (const edge of [0, -7, ...WIDTH_EDGES, ...BEYOND_DOUBLES]) {
      await client.run([`SADD s ${edge} 5`, "SREM s 0", "SMOVE s t 5", "SADD s 6"]);
      const set = pair.server.databases[0].values.peek("s")?.value as SetValue;
      await expectSameBlock(client, "s", (set.structure as Intset).blob);
    }
    await client.run(["SUNIONSTORE u s t", "SINTERSTORE u s t", "SINTERSTORE u s t"]);
    await client.run(["SPOP t 0", "SPOP t", "SPOP t", "SPOP s 99"]);
    await expectSameEffects();
  },
  { config: UNCOMPRESSED },
);
