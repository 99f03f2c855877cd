import { expect, test } from "vitest";
import { fromArray, toBytes, toText } from "./bytes";

const LENGTHS = [0, 1, 12, 13, 16, 63, 64, 65, 80, 16_383, 16_384, 16_385, 40_000];

test.each(LENGTHS)("fromArray keeps every one of %i bytes, and none beyond them", (length) => {
  const bytes = Buffer.from(Array.from({ length: length + 20 }, (_, i) => (i * 37) % 256));
  expect(fromArray(bytes, 3, 3 + length)).toBe(bytes.toString("latin1", 3, 3 + length));
  expect(fromArray(bytes, 20)).toBe(bytes.toString("latin1", 20));
});

test.each(LENGTHS)(
  "text of %i letters and one more character is UTF-8, and comes back",
  (length) => {
    for (const last of ["e", "é", "好", "👋"]) {
      const text = "a".repeat(length) + last;
      expect(toBytes(text)).toBe(Buffer.from(text).toString("latin1"));
      expect(toText(toBytes(text))).toBe(text);
    }
  },
);
