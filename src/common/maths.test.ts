import fc from "fast-check";
import { expect, test } from "vitest";
import { asin, cos, exp, ln, pow, sin } from "./maths";

function expectClose(actual: number, expected: number) {
  if (Object.is(actual, expected)) return;
  const allowed = Math.max(2 * Number.EPSILON * Math.abs(actual), Number.MIN_VALUE);
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(Math.min(allowed, Number.MAX_VALUE));
}

const everyday = fc.integer({ min: -1e9, max: 1e9 }).map((n) => n / 1e9);
const doubles = fc.oneof(
  fc.double(),
  everyday,
  everyday.map((x) => x * 800),
  fc.constantFrom(0, -0, 1, -1, Infinity, -Infinity, NaN),
);

test.each([
  ["ln", ln, Math.log],
  ["exp", exp, Math.exp],
  ["sin", sin, Math.sin],
  ["cos", cos, Math.cos],
  ["asin", asin, Math.asin],
])("%s agrees with the runtime's to the last bits", (_, ours, native) => {
  fc.assert(
    fc.property(doubles, (x) => expectClose(ours(x), native(x))),
    { numRuns: 2000 },
  );
});

test("pow agrees with the runtime's to the last bits", () => {
  fc.assert(
    fc.property(doubles, fc.oneof(everyday, fc.integer({ min: -99, max: 99 })), (x, y) =>
      expectClose(pow(x, y), x ** y),
    ),
    { numRuns: 2000 },
  );
});

test("pow is exact wherever the result is a double", () => {
  for (let base = -12; base <= 12; base++) {
    for (let n = 0; n <= 14; n++) expect(pow(base, n)).toBe(Number(BigInt(base) ** BigInt(n)));
  }
  expect([pow(10, 22), pow(10, -3), pow(2, -1074), pow(81, 0.25)]).toEqual([1e22, 1e-3, 5e-324, 3]);
});

test("pow follows C at the edges", () => {
  expect([pow(1, NaN), pow(-1, Infinity), pow(NaN, 0), pow(-1, 1e308)]).toEqual([1, 1, 1, 1]);
  expect([pow(-8, 1 / 3), pow(2, 1e308), pow(2, -1e308)]).toEqual([NaN, Infinity, 0]);
});
