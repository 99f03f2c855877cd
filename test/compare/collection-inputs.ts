// Generated arguments for the list and hash comparisons.
import type { Dice } from "../support/compare";

/** Each side of every boundary between a listpack's integer encodings, and some look-alikes. */
export const INTEGER_EDGES = [7n, 12n, 15n, 23n, 31n, 32n, 53n, 63n]
  .flatMap((bits) => [(1n << bits) - 1n, 1n << bits, -(1n << bits), -(1n << bits) - 1n])
  .map(String)
  .concat("0", "-1", "-0", "+1", "01", " 1", "1.0", "");

/** Mostly from a small pool, so that searches find something. */
export function element(dice: Dice, longest = 3000) {
  if (dice.chance(0.7)) return dice.pick(["x", "y", "job", "1", "2", "300", "-70000", "\0\xff"]);
  if (dice.chance(0.4)) return dice.pick(INTEGER_EDGES);
  return dice.chance(0.5) ? dice.bytes(dice.below(20)) : "z".repeat(dice.below(longest));
}

export function integerNear(dice: Dice, bound: number) {
  return dice.chance(0.03) ? dice.pick(INTEGER_EDGES) : String(dice.between(-bound, bound));
}

/** Now and then drops, adds or spoils an argument, or names the key "text". */
export function mangle(dice: Dice, command: readonly (string | number)[]) {
  if (dice.chance(0.9)) return command;
  const at = dice.between(1, command.length);
  return command.toSpliced(at, dice.below(2), ...dice.maybe(0.8, dice.pick(["text", "-1", ""])));
}
