// Generators of generic commands, for the comparisons of this group and of the whole keyspace.
import { isArrayReply } from "../../src/common/resp/reply";
import { type Dice, masked, shapeOnly, sortItems, type Step, unordered } from "../support/compare";
import { FAR_SECONDS, hasDeadline, inAnyCase, INT64_MAX, spoiled } from "./string-steps";

const TYPES = ["string", "list", "HASH", "set", "zset", "none", "stream", ""];

/** With a large COUNT the first page is the whole scan. */
export function scanAll(...options: string[]): Step {
  return masked(["SCAN", 0, "COUNT", 10_000, ...options], (page) =>
    isArrayReply(page) ? [page[0], sortItems(page[1])] : page,
  );
}

export function describeKey(key: string): Step[] {
  return [["TYPE", key], ["OBJECT", "ENCODING", key], hasDeadline(key)];
}

/** Relative times would make GT and LT depend on the two clocks, so only absolute ones get them. */
function expireCommand(dice: Dice, key: string) {
  const far = FAR_SECONDS + dice.below(3);
  const bad = dice.pick([0, -5, "x", -INT64_MAX - 1n, INT64_MAX + 1n]);
  const conditions = (...words: string[]) =>
    dice.many(0, 2, () => inAnyCase(dice, dice.pick(words)));
  if (dice.chance(0.3)) {
    const time = dice.pick([900_000, 900_000, INT64_MAX, bad]);
    return [dice.pick(["EXPIRE", "PEXPIRE"]), key, time, ...conditions("NX", "XX")];
  }
  const [name, time] = dice.chance(0.5) ? ["EXPIREAT", far] : ["PEXPIREAT", far * 1000];
  const chosen = dice.pick([time, time, time, INT64_MAX, bad]);
  return [name, key, chosen, ...conditions("NX", "XX", "GT", "LT")];
}

export function genericStep(dice: Dice, key: () => string): Step {
  const database = () => dice.pick([0, 1, 2, 0, 1, 2, 16, -1, "x", 2 ** 31]);
  const copyOption = () => (dice.chance(0.5) ? ["DB", database()] : [inAnyCase(dice, "REPLACE")]);
  const pattern = () => dice.pick(["*", "[a-c]", "?", "[^a]*", ""]);
  const exact = (...command: (string | number | bigint)[]) => spoiled(dice, command);
  return dice.pick<() => Step>([
    () => exact(dice.pick(["DEL", "UNLINK", "EXISTS", "TOUCH"]), ...dice.many(1, 2, key)),
    () => exact(dice.pick(["RENAME", "RENAMENX"]), key(), key()),
    () => exact("COPY", key(), key(), ...dice.many(0, 2, copyOption).flat()),
    () => exact("MOVE", key(), database()),
    () => exact(...expireCommand(dice, key())),
    () => exact(...expireCommand(dice, key())),
    () => exact(dice.pick(["PERSIST", "TYPE"]), key()),
    () => exact("OBJECT", dice.pick(["REFCOUNT", "FREQ", "nothing"]), key()),
    () => shapeOnly(dice.chance(0.5) ? ["RANDOMKEY"] : ["OBJECT", "IDLETIME", key()]),
    () => unordered(["KEYS", pattern()]),
    () =>
      scanAll(...dice.maybe(0.5, "MATCH", pattern()), ...dice.maybe(0.5, "TYPE", dice.pick(TYPES))),
  ])();
}
