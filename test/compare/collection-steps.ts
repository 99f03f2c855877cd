// What the generated sequences for sets and sorted sets share.
import { expect } from "vitest";
import { fromArray } from "../../src/common/bytes";
import { isArrayReply, type Reply } from "../../src/common/resp/reply";
import { type Dice, type Link, masked, sortItems, type Step } from "../support/compare";
import { mangle } from "./collection-inputs";

export type Words = (string | number)[];

export const KEYS = ["a", "b", "c", "d"];

export const ODD_INTEGERS = [
  ...["0", "-0", "-1", "+1", "01", "1.0", "", " 1", "x"],
  ...["9223372036854775807", "9223372036854775808", "-9223372036854775808"],
];

/** Mostly a key in use, now and then a missing one or a string. */
export function anyKey(dice: Dice) {
  return dice.chance(0.06) ? dice.pick(["missing", "text"]) : dice.pick(KEYS);
}

export function smallInteger(dice: Dice, min: number, max: number) {
  return dice.chance(0.06) ? dice.pick(ODD_INTEGERS) : dice.between(min, max);
}

/** `numkeys key [key ...]`, with the count sometimes wrong. */
export function countedKeys(dice: Dice, key = () => anyKey(dice)): Words {
  const keys = dice.many(1, 4, key);
  return [dice.chance(0.05) ? smallInteger(dice, -1, 7) : keys.length, ...keys];
}

/** Now and then in lower case, or with a bad argument. */
export function garble(dice: Dice, words: Words) {
  return mangle(dice, dice.chance(0.1) ? words.map((word) => `${word}`.toLowerCase()) : words);
}

/** A scan with a count that covers the collection, whose order is open. */
export function wholeScan(dice: Dice, command: string, stride: number): Step {
  const match = dice.maybe(0.5, "MATCH", dice.pick(["*", "1*", "[a-c]*", "?"]));
  const count = dice.chance(0.9) ? 10_000 : dice.pick([0, "x"]);
  const cursor = dice.chance(0.95) ? 0 : "x";
  return masked([command, anyKey(dice), cursor, "COUNT", count, ...match], (page: Reply) =>
    isArrayReply(page) ? [page[0], sortItems(page[1], stride)] : page,
  );
}

/** Keeps a string among the keys, and lets collections start over in their small encoding. */
export function housekeeping(dice: Dice): Step[] {
  return [
    "SET text hello",
    dice.pick<Words>([
      ["DEL", dice.pick(KEYS)],
      ["COPY", dice.pick(KEYS), dice.pick(KEYS), "REPLACE"],
      ["EXPIREAT", dice.pick(KEYS), 4_000_000_000],
    ]),
  ];
}

export function inspect(key: string | number): Step[] {
  return [
    ["OBJECT", "ENCODING", key],
    ["EXPIRETIME", key],
  ];
}

/** The counters that reads and writes move. */
export const COUNTERS: Step = masked("INFO stats persistence", (info) =>
  JSON.stringify(info).match(/(keyspace_hits|keyspace_misses|changes_since_last_save):\d+/g),
);

/** An RDB payload ends with the block, then two bytes of version and eight of checksum. */
export async function expectSameBlock(link: Link, key: string, block: Uint8Array) {
  const { real } = await link.ask(["EXISTS", key], ["DUMP", key]);
  expect(fromArray(block)).toBe((real as string).slice(-10 - block.length, -10));
}
