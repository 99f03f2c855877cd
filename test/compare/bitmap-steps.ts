import type { Dice, Step } from "../support/compare";
import { inAnyCase, INT64_MAX, integerArgument, spoiled } from "./string-steps";

const KEYS = ["a", "b", "c"];

function fieldOperation(dice: Dice) {
  if (dice.chance(0.25)) return ["OVERFLOW", dice.pick(["wrap", "SAT", "SAT", "FAIL", "FAIL"])];
  const width = dice.pick([1, 2, 8, 31, 32, 33, 53, 63, dice.between(1, 64)]);
  const type = dice.chance(0.01)
    ? dice.pick(["I8", "u", "i0", "i65"])
    : dice.pick(["i", "u"]) + width;
  const offset = dice.chance(0.01) ? dice.pick([-1, "#", "#-1", 2 ** 32]) : dice.below(40);
  const place = [type, dice.chance(0.3) ? `#${offset}` : offset];
  const power = 2n ** BigInt(width - dice.below(2)) + BigInt(dice.between(-2, 1));
  const edge = dice.pick([1n, -1n]) * dice.pick([power, power, INT64_MAX]);
  const operand = dice.chance(0.5) ? edge : integerArgument(dice, 300);
  const verb = dice.pick(["GET", "SET", "INCRBY"]);
  return [inAnyCase(dice, verb), ...place, ...(verb === "GET" ? [] : [operand])];
}

export function bitmapSteps(dice: Dice): Step[] {
  const key = dice.pick(KEYS);
  const bit = () => (dice.chance(0.95) ? dice.below(2) : dice.pick([2, -1, "x"]));
  const offset = () =>
    dice.chance(0.95) ? dice.below(dice.pick([16, 300, 3000])) : dice.pick([-1, "#1", 2 ** 32]);
  const index = () => integerArgument(dice, dice.pick([6, 50, 400]));
  const range = () => [index(), index(), dice.pick(["BIT", "bit", "BYTE", "x"])];
  const stretch = () => dice.pick(["\0", "\xff"]).repeat(dice.below(40));
  const sources = () => dice.many(1, dice.pick([1, 4]), () => dice.pick([...KEYS, "none"]));
  const makers = [
    () => ["SETBIT", key, offset(), bit()],
    () => ["GETBIT", key, offset()],
    () => ["BITCOUNT", key, ...range().slice(0, dice.pick([0, 1, 2, 3, 3]))],
    () => ["BITPOS", key, bit(), ...range().slice(0, dice.below(4))],
    () => ["BITOP", dice.pick(["AND", "or", "XOR", "NOT", "NAND"]), key, ...sources()],
    () => ["BITFIELD", key, ...dice.many(0, 4, () => fieldOperation(dice)).flat()],
    () => ["BITFIELD", key, ...dice.many(2, 3, () => fieldOperation(dice)).flat()],
    () => ["BITFIELD_RO", key, ...fieldOperation(dice)],
    () => ["SET", key, dice.pick([dice.below(20_000), stretch() + dice.bytes(dice.below(3))])],
    () => (dice.chance(0.9) ? ["DEL", key] : ["RPUSH", key, "x"]),
  ];
  return [spoiled(dice, dice.pick(makers)()), ...inspectString(key)];
}

export function inspectString(key: string): Step[] {
  return [
    ["GET", key],
    ["OBJECT", "ENCODING", key],
    ["MEMORY", "USAGE", key],
  ];
}
