import type { Dice, Step } from "../support/compare";
import { inspectString } from "./bitmap-steps";

const KEYS = ["a", "b", "c"];
const EMPTY = `HYLL\x01${"\0".repeat(11)}\x7f\xff`;

/** Valid runs, so short that elements often land in them or beside them. */
function crowded(dice: Dice) {
  let runs = "";
  for (let left = 16_384; left > 0;) {
    const length = Math.min(left, dice.between(1, 4));
    const code = dice.chance(0.2) ? 0 : 0x80 | (dice.below(2) << 2);
    runs += String.fromCharCode(code | (length - 1));
    left -= length;
  }
  return `${EMPTY.slice(0, 15)}\x80${runs}`;
}

export function hyperLogLogSteps(dice: Dice, { damage = false } = {}): Step[] {
  const key = dice.pick(KEYS);
  const element = () => (dice.chance(0.5) ? dice.below(50) : dice.bytes(dice.below(20)));
  const others = () => dice.many(0, 2, () => dice.pick([...KEYS, "none"]));
  const add = () => ["PFADD", key, ...dice.many(0, dice.pick([2, 10, 150]), element)];
  const debug = () => dice.pick(["DECODE", "decode", "ENCODING", "x"]);
  const makers = [
    add,
    add,
    add,
    () => ["PFCOUNT", key],
    () => ["PFCOUNT", key, ...others()],
    () => ["PFMERGE", key, ...others()],
    () => ["PFDEBUG", dice.chance(0.1) ? dice.pick(["TODENSE", "GETREG"]) : debug(), key],
    () => ["DEL", key, ...others()],
    () => (dice.chance(0.1) ? ["SET", key, crowded(dice)] : ["SET", key, EMPTY]),
    () => ["CONFIG", "SET", "hll-sparse-max-bytes", dice.pick([0, 100, 3000, 3000, 20_000])],
  ];
  const damages = [
    () => [["SETRANGE", key, dice.below(16), dice.bytes(1)]],
    // The last zero keeps the string from ending in half a run, where Redis reads past its end.
    () => [
      ["SETRANGE", key, dice.between(16, 40), dice.bytes(1)],
      ["APPEND", key, "\0"],
    ],
    () => [["APPEND", key, dice.pick(["\x80", "\x01", "\x83hello\0"])]],
    () => [
      dice.pick([
        ["SET", key, 1],
        ["SET", key, EMPTY.slice(0, 16)],
        ["SADD", key, "x"],
      ]),
    ],
  ];
  const steps = damage && dice.chance(0.2) ? dice.pick(damages)() : [dice.pick(makers)()];
  return [...steps, ...inspectString(key)];
}
