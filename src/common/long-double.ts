// C's long double as 64-bit Arm has it: IEEE 754 binary128. Its 34 digits are why INCRBYFLOAT, which
// prints 17 decimals, gives 0.3 for 0.1 + 0.2.
import type { Bytes } from "./bytes";
import { parseFloatLiteral } from "./numbers";

/** `significand` times two to the `exponent`. An infinity has an infinite exponent. */
export interface LongDouble {
  readonly significand: bigint;
  readonly exponent: number;
}

const PRECISION_BITS = 113;
/** The exponents of the smallest subnormal, and of the first power of two that overflows. */
const MIN_EXPONENT = -16494;
const OVERFLOW_EXPONENT = 16384;
const MAX_INPUT_BYTES = 5 * 1024 - 1;
/** Past this, no significand that fits the input can bring a number back into range. */
const HOPELESS_EXPONENT = { 2: 40_000, 10: 11_000 };
const DECIMALS = 17;
const DECIMAL_SCALE = 100_000_000_000_000_000n;

/** Refuses NaN, and whatever overflows or rounds to zero. Redis: string2ld, util.c. */
export function parseLongDouble(bytes: Bytes): LongDouble | undefined {
  const literal = bytes.length > MAX_INPUT_BYTES ? undefined : parseFloatLiteral(bytes);
  if (!literal) return undefined;
  const { negative, digits, base, exponent } = literal;
  if (digits === undefined) return { significand: negative ? -1n : 1n, exponent: Infinity };
  const significand = negative ? -BigInt(digits) : BigInt(digits);
  if (significand === 0n) return { significand, exponent: 0 };
  if (Math.abs(exponent) > HOPELESS_EXPONENT[base]) return undefined;
  const value = base === 2 ? round(significand, exponent) : fromDecimal(significand, exponent);
  return isInfinite(value) || value.significand === 0n ? undefined : value;
}

export function isInfinite(value: LongDouble): boolean {
  return value.exponent === Infinity;
}

/** Undefined when the sum is infinite or not a number. */
export function addLongDoubles(a: LongDouble, b: LongDouble): LongDouble | undefined {
  if (isInfinite(a) || isInfinite(b)) return undefined;
  const exponent = Math.min(a.exponent, b.exponent);
  const exact =
    (a.significand << BigInt(a.exponent - exponent)) +
    (b.significand << BigInt(b.exponent - exponent));
  const sum = round(exact, exponent);
  return isInfinite(sum) ? undefined : sum;
}

/** A finite value to 17 decimals, with no exponent and no trailing zeros. Redis: ld2string. */
export function formatLongDouble({ significand, exponent }: LongDouble): Bytes {
  const scaled = shiftRightToEven(significand * DECIMAL_SCALE, -exponent);
  const digits = String(scaled < 0n ? -scaled : scaled).padStart(DECIMALS + 1, "0");
  const point = digits.length - DECIMALS;
  let end = digits.length;
  while (end > point && digits[end - 1] === "0") end--;
  const whole = (scaled < 0n ? "-" : "") + digits.slice(0, point);
  return end === point ? whole : `${whole}.${digits.slice(point, end)}`;
}

/** Ten is five times two, and the twos only move the exponent. */
function fromDecimal(digits: bigint, exponent: number): LongDouble {
  const fives = 5n ** BigInt(Math.abs(exponent));
  if (exponent >= 0) return round(digits * fives, exponent);
  // The quotient gets more bits than are kept, and a last one that marks any remainder, so that an
  // inexact result is never mistaken for a tie.
  const extraBits = PRECISION_BITS + 2 + 3 * -exponent;
  const dividend = digits << BigInt(extraBits);
  const remainderMark = dividend % fives === 0n ? 0n : digits < 0n ? -1n : 1n;
  return round(((dividend / fives) << 1n) + remainderMark, exponent - extraBits - 1);
}

/** The nearest long double to an exact value. */
function round(exact: bigint, exponent: number): LongDouble {
  const dropped = Math.max(0, bitLength(exact) - PRECISION_BITS, MIN_EXPONENT - exponent);
  const significand = shiftRightToEven(exact, dropped);
  const kept = exponent + dropped;
  const overflows =
    kept + PRECISION_BITS >= OVERFLOW_EXPONENT && bitLength(significand) + kept > OVERFLOW_EXPONENT;
  return { significand, exponent: overflows ? Infinity : kept };
}

/** Divides by a power of two. A tie goes to the even neighbour. */
function shiftRightToEven(value: bigint, bits: number): bigint {
  if (bits <= 0) return value << BigInt(-bits);
  const shift = BigInt(bits);
  const justUnderHalf = (1n << (shift - 1n)) - 1n;
  return (value + justUnderHalf + ((value >> shift) & 1n)) >> shift;
}

function bitLength(value: bigint): number {
  const hex = (value < 0n ? -value : value).toString(16);
  return 4 * hex.length - (Math.clz32(parseInt(hex[0], 16)) - 28);
}
