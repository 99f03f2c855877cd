import {
  compareCommands,
  compareGenerated,
  compareTest,
  Dice,
  near,
  type Step,
} from "../support/compare";
import { expectSameListpacks, UNCOMPRESSED, watchEffects } from "./collection-effects";
import { element, integerNear, mangle } from "./collection-inputs";

const KEYS = ["a", "b", "c"];
const MAX = "9223372036854775807";
const MIN = "-9223372036854775808";

compareCommands(
  "pushes and pops",
  [
    "LPUSHX q a",
    "RPUSHX q a",
    "LPOP q",
    "RPOP q 0",
    "LPOP q 2",
    "LPUSH q a b c",
    "RPUSH q 1 -0 007 ''",
    "OBJECT ENCODING q",
    "LPOP q 0",
    "LPOP q -1",
    "LPOP q one",
    "LPOP q 1 2",
    "RPOP q 1 2",
    "RPOP q 3",
    `LPOP q ${MAX}`,
    "EXISTS q",
  ],
  { events: true },
);

compareCommands(
  "indexes at and beyond the ends",
  [
    "LINDEX q nonsense",
    "LSET q nonsense x",
    "LRANGE q nonsense 1",
    "LTRIM q 0 1",
    "RPUSH q a b c d e",
    ...["-6", "-5", "4", "5", MIN, MAX, "1.0"].flatMap((index) => [
      `LINDEX q ${index}`,
      `LSET q ${index} x`,
      `LRANGE q ${index} -1`,
      `LRANGE q 0 ${index}`,
    ]),
    `LTRIM q ${MIN} ${MAX}`,
    "LTRIM q 1 -2",
    "LTRIM q 2 1",
    "EXISTS q",
  ],
  { events: true },
);

compareCommands("LPOS and LREM", [
  "RPUSH q a 1 a 01 1 a",
  ...["RANK 0", "RANK 4", "RANK -2", `RANK ${MAX}`, `RANK -${MAX}`, `RANK ${MIN}`, "RANK"].flatMap(
    (rank) => ["", "COUNT 0", "COUNT 2", "MAXLEN 2"].map((rest) => `LPOS q a ${rank} ${rest}`),
  ),
  "LPOS q a COUNT -1",
  "LPOS q a COUNT x",
  "LPOS q a MAXLEN -1",
  "LPOS q a COUNT 1 COUNT 2",
  "LPOS missing a COUNT 1",
  "LREM q -1 1",
  `LREM q ${MIN} a`,
  "LRANGE q 0 -1",
]);

compareCommands(
  "moves keep the element when they fail, and the deadline when they rotate",
  [
    "RPUSH q only",
    "SET text x",
    "LMOVE q text LEFT LEFT",
    "LMOVE missing text LEFT LEFT",
    "LMOVE q other UP LEFT",
    "EXPIREAT q 9999999999",
    "RPOPLPUSH q q",
    "EXPIRETIME q",
    "LMOVE q other left right",
    "EXISTS q other",
  ],
  { events: true },
);

compareCommands("the arguments of LMPOP", [
  "RPUSH q a b c d",
  "SET text x",
  ...[
    "0 q LEFT",
    "x q LEFT",
    "2 q LEFT",
    `${MAX.slice(0, -1)} q LEFT`,
    "1 q UP",
    "1 q LEFT COUNT",
    "1 q LEFT COUNT 0",
    "1 q LEFT COUNT 0 extra",
    "1 q LEFT COUNT 1 COUNT 1",
    "2 text q LEFT",
    "2 q text RIGHT count 1",
    "1 missing LEFT",
  ].flatMap((rest) => [`LMPOP ${rest}`, "MULTI", `BLMPOP 0 ${rest}`, `BLMPOP x ${rest}`, "EXEC"]),
]);

function anyListCommand(dice: Dice): (string | number)[] {
  const key = () => dice.pick(KEYS);
  const item = () => element(dice);
  const index = () => integerNear(dice, 12);
  const side = () => dice.pick(["LEFT", "RIGHT", "left"]);
  const multiPop = () => {
    const keys = dice.many(1, 3, key);
    return [keys.length, ...keys, side(), ...dice.maybe(0.5, "COUNT", `${dice.below(4)}`)];
  };
  const push = () => [dice.pick(["LPUSH", "RPUSH"]), key(), ...dice.many(1, 9, item)];
  const insert = () => ["LINSERT", key(), dice.pick(["BEFORE", "after"]), item(), item()];
  return dice.pick([
    push,
    push,
    insert,
    insert,
    () => [dice.pick(["LPUSHX", "RPUSHX"]), key(), ...dice.many(1, 3, item)],
    () => [dice.pick(["LPOP", "RPOP"]), key(), ...dice.maybe(0.4, dice.between(-1, 6))],
    () => [dice.pick(["BLPOP", "BRPOP"]), ...dice.many(1, 3, key), 0],
    () => ["LMPOP", ...multiPop()],
    () => ["BLMPOP", 0.5, ...multiPop()],
    () => ["LMOVE", key(), key(), side(), side()],
    () => ["BLMOVE", key(), key(), side(), side(), 0],
    () => ["RPOPLPUSH", key(), key()],
    () => ["BRPOPLPUSH", key(), key(), 1],
    () => ["LLEN", key()],
    () => ["LINDEX", key(), index()],
    () => ["LSET", key(), index(), item()],
    () => ["LRANGE", key(), index(), index()],
    () => ["LTRIM", key(), dice.chance(0.7) ? dice.below(3) : index(), -1 - dice.below(3)],
    () => ["LREM", key(), integerNear(dice, 2), item()],
    () => [
      "LPOS",
      key(),
      item(),
      ...["RANK", "COUNT", "MAXLEN"].flatMap((name) => dice.maybe(0.4, name, integerNear(dice, 4))),
    ],
    () => ["COPY", key(), key(), ...dice.maybe(0.2, "REPLACE")],
  ])();
}

// MEMORY USAGE counts every node, so it differs as soon as one split or merge does.
function listSteps(dice: Dice): Step[] {
  const command = mangle(dice, anyListCommand(dice));
  const key = dice.pick(KEYS);
  return [
    ...dice.maybe(0.02, "SET text x"),
    // Inside MULTI a blocking command answers at once.
    ...(String(command[0]).startsWith("B") ? ["MULTI", command, "EXEC"] : [command]),
    // Redis multiplies a mean back up in floating point, and can come out a byte short.
    near(["MEMORY", "USAGE", key, "SAMPLES", 0], 1),
    ...dice.maybe(0.05, `LRANGE ${key} 0 -1`, `OBJECT ENCODING ${key}`),
  ];
}

for (const fill of ["-1", "4"]) {
  const config = { "list-max-listpack-size": fill };
  compareGenerated(`lists with a fill of ${fill}`, { config, events: true, seeds: 2 }, listSteps);
}

for (const [seed, fill] of ["-2", "-1", "0", "3", "8"].entries()) {
  compareTest(
    `nodes, propagation and counters with a fill of ${fill}`,
    async (pair) => {
      const dice = new Dice(seed + Number(process.env.SEED ?? 0));
      const client = await pair.connect();
      const expectSameEffects = await watchEffects(pair);
      for (let round = 0; round < 12; round++) {
        await client.run(dice.many(50, 50, () => listSteps(dice)).flat());
        for (const key of KEYS) await expectSameListpacks(pair, client, key);
      }
      await expectSameEffects();
    },
    { config: { ...UNCOMPRESSED, "list-max-listpack-size": fill } },
  );
}
