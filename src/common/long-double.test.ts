import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addLongDoubles,
  formatLongDouble,
  isInfinite,
  type LongDouble,
  parseLongDouble,
} from "./long-double";

/** The model: exact fractions, with a positive denominator. */
type Fraction = readonly [bigint, bigint];

const abs = (value: bigint) => (value < 0n ? -value : value);
const scale = (value: bigint, base: bigint, power: number): Fraction =>
  power < 0 ? [value, base ** BigInt(-power)] : [value * base ** BigInt(power), 1n];
const exactly = ({ significand, exponent }: LongDouble) => scale(significand, 2n, exponent);
const plus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d + c * b, b * d];

function parse(text: string) {
  const value = parseLongDouble(text);
  if (!value) throw new Error(`${text} was refused`);
  return value;
}

function sum(a: string, b: string) {
  const value = addLongDoubles(parse(a), parse(b));
  return value && formatLongDouble(value);
}

/** Within half a unit in the 113th bit, and even in a tie. */
function expectNearest(value: LongDouble, [top, bottom]: Fraction) {
  if (top === 0n) return expect(value.significand).toBe(0n);
  const spare = 113 - abs(value.significand).toString(2).length;
  const significand = value.significand << BigInt(spare);
  expect(significand >> BigInt(spare)).toBe(value.significand);
  const [unit, per] = scale(1n, 2n, value.exponent - spare);
  const twiceError = 2n * abs(significand * unit * bottom - top * per);
  expect(twiceError).toBeLessThanOrEqual(unit * bottom);
  if (twiceError === unit * bottom) expect(significand % 2n).toBe(0n);
}

const decimals = fc.record({
  digits: fc.oneof(fc.bigInt(-999n, 999n), fc.bigInt(-(10n ** 45n), 10n ** 45n)),
  power: fc.oneof(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -4000, max: 4000 })),
});
const longDoubles = decimals.map(({ digits, power }) => parse(`${digits}e${power}`));

test("a decimal is read as the nearest long double", () => {
  fc.assert(
    fc.property(decimals, ({ digits, power }) => {
      expectNearest(parse(`${digits}e${power}`), scale(digits, 10n, power));
    }),
  );
});

test("a sum is the nearest long double to the exact one", () => {
  fc.assert(
    fc.property(longDoubles, longDoubles, (a, b) => {
      expectNearest(addLongDoubles(a, b) ?? a, plus(exactly(a), exactly(b)));
    }),
  );
});

test("printing is off by at most half of the 17th decimal", () => {
  fc.assert(
    fc.property(longDoubles, (value) => {
      const text = formatLongDouble(value);
      expect(text).toMatch(/^(?!-0$)-?(0|[1-9]\d*)(\.\d{0,16}[1-9])?$/);
      const [whole, fraction = ""] = text.split(".");
      const [error, per] = plus(
        exactly(value),
        scale(-BigInt(whole + fraction), 10n, -fraction.length),
      );
      expect(2n * abs(error) * 10n ** 17n).toBeLessThanOrEqual(per);
    }),
  );
});

test("everyday sums come out as they are written", () => {
  expect(sum("0.1", "0.2")).toBe("0.3");
  expect(sum("1000000.01", "-0.02")).toBe("999999.99");
  expect(sum("5.0e3", "2.0e2")).toBe("5200");
  expect(sum("-1e-30", "0")).toBe("0");
});

test("a tie goes to the even neighbour", () => {
  const top = 2n ** 113n;
  expect(sum(`${top}`, "1")).toBe(`${top}`);
  expect(sum(`${top}`, "3")).toBe(`${top + 4n}`);
  expect(sum(`-${top + 1n}.000001`, "0")).toBe(`-${top + 2n}`);
  // These have 18 decimals, and the last is a 5.
  expect(sum("0x1p-18", "0")).toBe("0.00000381469726562");
  expect(sum("-0x3p-18", "0")).toBe("-0.00001144409179688");
});

test("the range ends where binary128's does", () => {
  expect(parseLongDouble("1.1897e4932")).toBeDefined();
  expect(parseLongDouble("1.1898e4932")).toBeUndefined();
  expect(parseLongDouble("4e-4966")).toEqual({ significand: 1n, exponent: -16494 });
  expect(parseLongDouble("3e-4966")).toBeUndefined();
  expect(parseLongDouble(`1e${"9".repeat(400)}`)).toBeUndefined();
  expect(sum("1e4932", "1e4932")).toBeUndefined();
  expect(isInfinite(parse("-inf"))).toBe(true);
  expect(sum("inf", "-inf")).toBeUndefined();
});
