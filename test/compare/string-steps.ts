// Generators of string commands, for the comparisons of this group and of the whole keyspace.
import { type Command, type Dice, masked, type Step } from "../support/compare";

export const INT64_MAX = 2n ** 63n - 1n;
/** 2100-01-01, far enough for no key to expire during a test. */
export const FAR_SECONDS = 4_102_444_800;

const EDGE_INTEGERS = [
  9999,
  10_000,
  2 ** 31,
  2n ** 53n - 1n,
  2n ** 53n + 1n,
  INT64_MAX,
  -INT64_MAX - 1n,
];
const NOT_INTEGERS = ["", " 1", "1 ", "+1", "01", "-0", "1.5", "1e3", "x", INT64_MAX + 1n];

export function integerArgument(dice: Dice, span = 60) {
  if (dice.chance(0.85)) return dice.between(-span, span);
  return dice.pick(dice.chance(0.6) ? EDGE_INTEGERS : NOT_INTEGERS);
}

export function inAnyCase(dice: Dice, word: string) {
  return dice.chance(0.3) ? word.toLowerCase() : word;
}

/** Now and then drops the last argument or adds one. */
export function spoiled<Word>(dice: Dice, command: readonly Word[]) {
  if (command.length > 1 && dice.chance(0.02)) return command.slice(0, -1);
  return [...command, ...dice.maybe(0.02, "extra")];
}

/** The clocks differ a little, so only whether there is a deadline can be compared. */
export function hasDeadline(key: string): Step {
  return masked(["PTTL", key], (ttl) => Math.min(0, Number(ttl)));
}

function stringArgument(dice: Dice) {
  if (dice.chance(0.45)) return integerArgument(dice);
  if (dice.chance(0.5)) return dice.many(0, 50, () => dice.pick(["a", "b", "c"])).join("");
  return dice.bytes(dice.pick([0, 1, 20, 31, 32, 44, 45, 120, 300]));
}

function expiryOption(dice: Dice) {
  if (dice.chance(0.15)) {
    return [dice.pick(["EX", "PX", "EXAT", "PXAT"]), dice.pick([0, -1, "x", INT64_MAX + 1n])];
  }
  return dice.pick([
    ["EX", 5000],
    ["px", 5_000_000],
    ["EX", INT64_MAX / 1000n],
    ["EXAT", FAR_SECONDS + dice.below(3)],
    ["PXAT", INT64_MAX - 600n],
    ["KEEPTTL"],
    ["PERSIST"],
  ]);
}

export function stringCommand(dice: Dice, key: () => string): Exclude<Command, string> {
  const value = () => stringArgument(dice);
  const integer = () => integerArgument(dice);
  const flag = (...words: string[]) => [inAnyCase(dice, dice.pick(words))];
  const setOption = () => (dice.chance(0.5) ? flag("NX", "XX", "GET") : expiryOption(dice));
  const lcsOption = () =>
    dice.chance(0.2)
      ? ["MINMATCHLEN", integerArgument(dice, 4)]
      : flag("LEN", "IDX", "IDX", "WITHMATCHLEN");
  const make = dice.pick<() => Exclude<Command, string>>([
    () => ["SET", key(), value()],
    () => ["SET", key(), value(), ...dice.many(1, 3, setOption).flat()],
    () => [dice.pick(["SETNX", "GETSET", "APPEND", "APPEND"]), key(), value()],
    () => [dice.pick(["SETEX", "PSETEX"]), key(), dice.pick([900_000, 900_000, 0, "x"]), value()],
    () => [dice.pick(["MSET", "MSETNX"]), ...dice.many(1, 3, () => [key(), value()]).flat()],
    () => [dice.pick(["GET", "GETDEL", "STRLEN", "INCR", "DECR"]), key()],
    () => ["MGET", ...dice.many(1, 4, key)],
    () => ["GETEX", key(), ...dice.many(0, 2, () => expiryOption(dice)).flat()],
    () => ["GETEX", key(), ...flag("EXAT", "PXAT"), 1],
    () => [dice.pick(["INCRBY", "DECRBY"]), key(), integer()],
    // Quarters are exact in every processor's long double.
    () => ["INCRBYFLOAT", key(), dice.pick([dice.between(-99, 99) / 4, "1e2", "inf", "nan", ""])],
    () => [dice.pick(["GETRANGE", "SUBSTR"]), key(), integer(), integer()],
    () => ["SETRANGE", key(), integer(), value()],
    () => ["LCS", key(), key(), ...dice.many(0, 3, lcsOption).flat()],
  ]);
  return spoiled(dice, make());
}
