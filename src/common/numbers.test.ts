import fc from "fast-check";
import { expect, test } from "vitest";
import { addInt64, formatDouble, parseDouble, parseInt64, toInt64 } from "./numbers";

const nearEdges = fc
  .tuple(fc.constantFrom(0n, 10n ** 15n, 2n ** 53n, 2n ** 63n), fc.bigInt(-3n, 3n), fc.boolean())
  .map(([edge, offset, negative]) => (negative ? -edge : edge) + offset);
const integers = fc.oneof(nearEdges, fc.bigInt(-(2n ** 64n), 2n ** 64n));

/** A number while that is exact, and nothing past 64 bits. */
function model(value: bigint) {
  if (BigInt.asIntN(64, value) !== value) return undefined;
  return value > -(2n ** 53n) && value < 2n ** 53n ? Number(value) : value;
}

test("integers are read and added exactly over 64 bits", () => {
  fc.assert(
    fc.property(integers, integers, (a, b) => {
      expect(parseInt64(String(a))).toBe(model(a));
      const [x, y] = [toInt64(a), toInt64(b)];
      if (x !== undefined && y !== undefined) expect(addInt64(x, y)).toBe(model(a + b));
    }),
    { numRuns: 1000 },
  );
});

test.each(["", "-", "-0", "+1", "01", " 1", "1 ", "1.0", "1e3", "0x1"])(
  "%j is not an integer",
  (text) => {
    expect(parseInt64(text)).toBeUndefined();
  },
);

test("a printed double is read back unchanged", () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true }), (value) => {
      expect(parseDouble(formatDouble(value))).toBe(value);
    }),
    { numRuns: 1000 },
  );
});

test("a megabyte that is nearly a number is refused in one pass", () => {
  const digits = "1".repeat(1_000_000);
  for (const text of [`${digits}x`, `0x${digits}g`, `.${digits}e`, `${digits}e${digits}x`]) {
    expect(parseDouble(text)).toBeUndefined();
  }
});
