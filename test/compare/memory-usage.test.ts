import { expect } from "vitest";
import { isTagged, type Reply } from "../../src/common/resp/reply";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  Dice,
  masked,
  near,
  shapeOnly,
  type Step,
} from "../support/compare";

const COMPACT = ["int", "embstr", "raw", "listpack", "intset", "quicklist", "stream"];
const SEEDS = Number(process.env.SEEDS ?? 2);

function elementMaker(dice: Dice) {
  const width = dice.pick([1, 8, 30, 60, 200, 1500]);
  return dice.pick([
    (i: number) => `${i}`,
    (i: number) => `${i * 100_003 * width}`,
    (i: number) => `${i}:`.padEnd(width, "x"),
    (i: number) => `${i}:${dice.hex(dice.between(0, width))}`,
  ]);
}

function anyShape(dice: Dice, key: string): Step[] {
  const count = dice.pick([1, 2, 7, 60, 128, 129, 512, 513, 1500]);
  const element = elementMaker(dice);
  const each = <Part>(make: (i: number) => Part[]) =>
    Array.from({ length: count }, (_, i) => make(i)).flat();
  const text = () => "s".repeat(dice.below(dice.pick([50, 400, 20_000])));
  return dice.pick<() => Step[]>([
    () => [["SET", key, dice.chance(0.3) ? element(count) : text()]],
    () => dice.many(1, 5, () => ["APPEND", key, text()]),
    () => [["SETRANGE", key, count, `${text()}x`]],
    () => [["SETBIT", key, count * 50, 1]],
    () => [["PFADD", key, ...each((i) => [element(i)])]],
    () => [["RPUSH", key, ...each((i) => [element(i)])]],
    () => [["SADD", key, ...each((i) => [element(i)])]],
    () => [["HSET", key, ...each((i) => [`field:${i}`, element(i)])]],
    () => [["ZADD", key, ...each((i) => [i / 4, element(i)])]],
    () => [
      ...each<Step>((i) => [["XADD", key, `${1 + i * 37}-1`, "field", element(i)]]),
      ...dice.maybe(
        0.5,
        `XGROUP CREATE ${key} g 0`,
        `XREADGROUP GROUP g me COUNT 90 STREAMS ${key} >`,
      ),
    ],
  ])();
}

for (let seed = 1; seed <= SEEDS; seed++) {
  compareTest(
    `MEMORY USAGE is exact for compact encodings, and within 10% for the rest (seed ${seed})`,
    async (pair) => {
      const client = await pair.connect();
      const dice = new Dice(seed);
      for (let shape = 0; shape < 100; shape++) {
        const key = `${shape}`.padEnd(dice.between(1, 50), "k");
        const encoding = (await client.run([...anyShape(dice, key), `OBJECT ENCODING ${key}`])).at(
          -1,
        );
        const compact = COMPACT.includes(encoding as string);
        // What a few samples of a hash table find is chance, in Redis too.
        const options = { skiplist: ["SAMPLES 0", "SAMPLES 50"], hashtable: ["SAMPLES 0"] }[
          encoding as string
        ];
        for (const option of options ?? ["", "SAMPLES 0", "SAMPLES 1", "SAMPLES 3"]) {
          const { ours, real } = await client.ask(`MEMORY USAGE ${key} ${option}`);
          // Redis multiplies a list's mean back up in floating point, and can come out a byte short.
          const slack = encoding === "quicklist" && option === "SAMPLES 0" ? 1 : 0;
          const gap = Math.abs(Number(ours) - Number(real));
          const shown = `${key} (${encoding as string}) ${option}: ${Number(ours)} for ${Number(real)}`;
          expect(gap, shown).toBeLessThanOrEqual(compact ? slack : Number(real) / 10);
        }
      }
    },
    { seed },
  );
}

const fieldNames = (command: string) =>
  masked(command, (info: Reply) =>
    (isTagged(info) && "text" in info ? info.text : String(info as string)).replace(/:.*/g, ""),
  );

compareCommands("MEMORY's reports have Redis's shapes", [
  ...["SET k v", fieldNames("INFO memory"), "MEMORY PURGE", "MEMORY PURGE now", "MEMORY NOSUCH"],
  ...["MEMORY STATS", "MEMORY DOCTOR", "MEMORY MALLOC-STATS"].map((command) => shapeOnly(command)),
]);

function listSteps(dice: Dice): Step[] {
  const key = dice.pick(["a", "b"]);
  const value = () =>
    dice.pick(["7", "x".repeat(60), "yz".repeat(150), `${dice.below(5)}`.repeat(500)]);
  const index = () => dice.between(-12, 12);
  const command = dice.pick([
    ...[
      ["LPUSH", key, value(), value()],
      ["RPUSH", key, value(), value()],
      ["LPOP", key],
      ["RPOP", key, 2],
    ],
    ...[
      ["LINSERT", key, dice.pick(["BEFORE", "AFTER"]), value(), value()],
      ["LSET", key, index(), value()],
    ],
    ...[
      ["LREM", key, dice.between(-2, 2) || 1, value()],
      ["LINDEX", key, index()],
      ["LPOS", key, value()],
    ],
    ...[
      ["LRANGE", key, index(), index()],
      ["LMOVE", key, "a", "LEFT", "RIGHT"],
    ],
    dice.chance(0.2) ? ["LTRIM", key, dice.below(5), -1 - dice.below(5)] : ["RPUSH", key, value()],
    dice.chance(0.1) ? ["COPY", "a", "b", "REPLACE"] : ["LPUSH", key, value()],
  ]);
  const nodes = (text: Reply) => JSON.stringify(text).match(/ql_(?!avg)\w+:[-\d.]+/g);
  // When an insertion makes a tiny node worth compressing, Redis does not notice until it next reads it.
  const visit = command[0] === "LINSERT" || command[0] === "LSET" ? [`LRANGE ${key} 0 -1`] : [];
  return [
    command,
    ...visit,
    near(`MEMORY USAGE ${key} SAMPLES 0`, 1),
    masked(`DEBUG OBJECT ${key}`, nodes),
    `DUMP ${key}`,
  ];
}

for (const [depth, threshold] of [
  ["1", "0"],
  ["2", "0"],
  ["0", "200b"],
  ["1", "200b"],
]) {
  compareGenerated(
    `lists with a compression depth of ${depth} and a packed threshold of ${threshold}`,
    {
      config: { "list-compress-depth": depth, "list-max-listpack-size": "3" },
      seeds: 1,
      length: 500,
    },
    (dice) => [`DEBUG QUICKLIST-PACKED-THRESHOLD ${threshold}`, ...listSteps(dice)],
  );
}

compareCommands(
  "DEBUG QUICKLIST-PACKED-THRESHOLD's argument",
  ["x", "-1", "4gb", "4095mb", "1 2"].map((size) => `DEBUG QUICKLIST-PACKED-THRESHOLD ${size}`),
);
