import { type Dice, shapeOnly, type Step } from "../support/compare";
import {
  anyKey,
  COUNTERS,
  countedKeys,
  housekeeping,
  inspect,
  garble,
  smallInteger,
  wholeScan,
  type Words,
} from "./collection-steps";

const MEMBERS = [..."abcdefgh", "", "ab", "1", "2", "10", "-5", "007", "\xff", "a\0b"];
const ODD_SCORES = [
  ...["inf", "-inf", "+inf", "Infinity", "-0", "0", "0.1", "-2.5", "1e18", "5e18", "1e-7", "1e300"],
  ...["4611686018427387904", "9007199254740993", "0x10", "1.", "5e-324"],
  ...["nan", "", " 1", "1 ", "1e999", "1e-999", "x", "1\0"],
];
/** Products with these are exact, so a fused multiply-add in Redis's build changes nothing. */
const WEIGHTS = ["1", "2", "-1", "0", "-0", "0.5", "inf", "-inf"];

/** How lexical ranges are tried. In a skiplist, unequal scores leave their answer to chance. */
export type Scores = "equal" | "mixed, no lexical ranges" | "mixed";

export function sortedSetSteps(scores: Scores) {
  const kinds = ["RANK", "SCORE", ...(scores === "mixed, no lexical ranges" ? [] : ["LEX"])];
  return (dice: Dice): Step[] => {
    const key = anyKey(dice);
    const kind = dice.pick(kinds);
    const members = dice.many(1, 4, () => member(dice));
    const read = (...words: Words) => [garble(dice, words)];
    const show = () => [...inspect(key), ["ZRANGE", key, 0, -1, "WITHSCORES"]];
    const write = (...words: Words) => [...read(...words), ...show()];
    const add = () =>
      scores === "equal"
        ? [["ZADD", key, ...members.flatMap((name) => [0, name])], ...show()]
        : write(
            "ZADD",
            key,
            ...addOptions(dice),
            ...members.flatMap((name) => [score(dice), name]),
          );
    const rescoring = [
      () => write("ZINCRBY", key, score(dice), member(dice)),
      () => write("ZADD", key, ...addOptions(dice), "INCR", score(dice), member(dice)),
      () => write(`${operation(dice)}STORE`, key, ...operands(dice)),
      () => read(operation(dice), ...operands(dice), ...dice.maybe(0.8, "WITHSCORES")),
      () => [[dice.pick(["SADD", "SREM"]), dice.pick(["set", "set2"]), ...members]],
    ];
    return dice.pick<() => Step[]>([
      ...Array<typeof add>(8).fill(add),
      ...(scores === "equal" ? [] : rescoring),
      () => write("ZREM", key, ...members),
      () => write(`ZREMRANGEBY${kind}`, key, ...bounds(dice, kind)),
      () => write("ZRANGESTORE", key, anyKey(dice), ...modernRange(dice, kind)),
      () => read("ZRANGE", key, ...modernRange(dice, kind), ...dice.maybe(0.3, "WITHSCORES")),
      () => read("ZRANGE", key, ...modernRange(dice, kind)),
      () => read(...olderRange(dice, kind, key)),
      () => read(kind === "LEX" ? "ZLEXCOUNT" : "ZCOUNT", key, ...bounds(dice, kind)),
      () => read(dice.pick(["ZSCORE", "ZRANK", "ZREVRANK"]), key, member(dice)),
      () => [...read("ZMSCORE", key, ...members), ["ZCARD", key]],
      () => read("ZINTERCARD", ...countedKeys(dice), ...option(dice, "LIMIT", -1, 3)),
      () => write(dice.pick(["ZPOPMIN", "ZPOPMAX"]), key, ...option(dice, undefined, -1, 3)),
      () => write("ZMPOP", ...multiPop(dice)),
      // Inside a transaction, a blocking pop answers at once.
      () => ["MULTI", ...read(...blockingPop(dice, dice.pick(["0", "1.5", "-1", "x"]))), "EXEC"],
      () => {
        const count = [...option(dice, undefined, -9, 9), ...dice.maybe(0.4, "WITHSCORES")];
        return [shapeOnly(garble(dice, ["ZRANDMEMBER", key, ...count]))];
      },
      () => [wholeScan(dice, "ZSCAN", 2)],
      () => [...housekeeping(dice), COUNTERS],
    ])();
  };
}

export function blockingPop(dice: Dice, timeout: string): Words {
  if (dice.chance(0.4)) return ["BZMPOP", timeout, ...multiPop(dice)];
  return [dice.pick(["BZPOPMIN", "BZPOPMAX"]), ...dice.many(1, 3, () => anyKey(dice)), timeout];
}

function member(dice: Dice) {
  return dice.chance(0.01) ? "m".repeat(dice.between(64, 65)) : dice.pick(MEMBERS);
}

function score(dice: Dice) {
  return dice.chance(0.15) ? dice.pick(ODD_SCORES) : dice.between(-3, 6);
}

function option(dice: Dice, word: string | undefined, min: number, max: number): Words {
  return dice.maybe(0.6, ...(word ? [word] : []), smallInteger(dice, min, max));
}

function addOptions(dice: Dice) {
  return ["NX", "XX", "GT", "LT", "CH"].filter(() => dice.chance(0.1));
}

function bound(dice: Dice, kind: string, isMax: boolean) {
  if (kind === "RANK") return smallInteger(dice, -9, 9);
  if (dice.chance(0.3))
    return (isMax === dice.chance(0.9) ? "+" : "-") + (kind === "LEX" ? "" : "inf");
  if (kind === "SCORE") return dice.pick(["", "("]) + score(dice);
  return dice.chance(0.04)
    ? dice.pick(["", "a", "+a", "-\0"])
    : dice.pick(["[", "("]) + member(dice);
}

function bounds(dice: Dice, kind: string, descending = false): Words {
  return [bound(dice, kind, descending), bound(dice, kind, !descending)];
}

function limit(dice: Dice, kind: string): Words {
  const chance = kind === "RANK" ? 0.05 : 0.5;
  return dice.maybe(chance, "LIMIT", smallInteger(dice, -1, 4), smallInteger(dice, -2, 5));
}

function modernRange(dice: Dice, kind: string): Words {
  const reverse = dice.maybe(0.5, "REV");
  const by = kind === "RANK" ? [] : [`BY${kind}`];
  return [...bounds(dice, kind, reverse.length > 0), ...by, ...reverse, ...limit(dice, kind)];
}

function olderRange(dice: Dice, kind: string, key: string): Words {
  const descending = kind === "RANK" || dice.chance(0.5);
  const name = `Z${descending ? "REV" : ""}RANGE${kind === "RANK" ? "" : `BY${kind}`}`;
  const extras = [...dice.maybe(0.3, "WITHSCORES"), ...dice.maybe(0.03, "REV")];
  return [name, key, ...bounds(dice, kind, descending), ...limit(dice, kind), ...extras];
}

function operation(dice: Dice) {
  return dice.pick(["ZUNION", "ZINTER", "ZDIFF"]);
}

function operands(dice: Dice): Words {
  const key = () => (dice.chance(0.2) ? dice.pick(["set", "set2"]) : anyKey(dice));
  const inputs = countedKeys(dice, key);
  const weights = inputs.slice(1).map(() => (dice.chance(0.02) ? "nan" : dice.pick(WEIGHTS)));
  return [
    ...inputs,
    ...dice.maybe(0.4, "WEIGHTS", ...weights),
    ...dice.maybe(0.4, "AGGREGATE", dice.pick(["SUM", "MIN", "MAX"])),
  ];
}

function multiPop(dice: Dice): Words {
  return [...countedKeys(dice), dice.pick(["MIN", "MAX"]), ...option(dice, "COUNT", 0, 3)];
}
