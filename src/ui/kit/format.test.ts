import { expect, test } from "vitest";
import { formatDuration, formatInstant } from "./format";

test.each([
  [0, "0"],
  [340, "0.3 µs"],
  [282_427, "282.4 µs"],
  [7_000_000, "7 ms"],
  [61_387_163_402, "61.3871634 s"],
])("the instant %d reads %s", (time, text) => {
  expect(formatInstant(time)).toBe(text);
});

test("a duration that rounds up to the next unit is given in it", () => {
  expect([999_400, 999_600].map((time) => formatDuration(time))).toEqual(["999 µs", "1 ms"]);
});
