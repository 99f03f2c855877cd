import { expect, test } from "vitest";
import { crc16, hashTag, keySlot } from "./key-slot";

test("CRC16 gives XMODEM's check value", () => {
  expect(crc16("123456789")).toBe(0x31c3);
});

test.each([
  ["{user:1}:cart", "user:1"],
  ["a{b}{c}", "b"],
  ["a{{b}}c", "{b"],
  ["a{}{b}", undefined],
  ["a}b{", undefined],
  ["plain", undefined],
])("the hash tag of %s is %s", (key, tag) => {
  expect(hashTag(key)).toBe(tag);
  expect(keySlot(key)).toBe(crc16(tag ?? key) % 16384);
});
