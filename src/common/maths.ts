// Elementary functions made of + - * / and sqrt, which every runtime rounds alike, whereas Math.log
// and its kin differ in their last bits. Each is a Taylor series on a reduced argument. The leading
// terms keep their rounding errors, so a result is nearly always the closest double, as in C.

/** A number with twice a double's precision: the sum of a value and a tiny correction. */
type Pair = readonly [value: number, correction: number];

// These constants come in pieces that end in zero bits, so that small multiples of them are exact.
const LN2: Pair = [0.6931471803691238, 1.9082149292705877e-10];
const HALF_PI_PIECES = [1.5707963267341256, 6.077100506303966e-11, 2.0222662487959506e-21];
const HALF_PI: Pair = [1.5707963267948966, 6.123233995736766e-17];
const LARGEST_SIMPLE_ANGLE = 2 ** 20;
const SPLITTER = 2 ** 27 + 1;
const EXPONENT_BIAS = 1023;
const SMALLEST_NORMAL = 2.2250738585072014e-308;
const EXP_RANGE = 750;

const ATANH_TAIL = series(12, (n) => 1 / (2 * n + 5));
const EXP_TAIL = series(13, (n) => 1 / factorial(n + 3));
const SIN_TAIL = series(8, (n) => (-1) ** n / factorial(2 * n + 5));
const COS_TAIL = series(8, (n) => (-1) ** n / factorial(2 * n + 4));
const ASIN_TAIL = series(
  26,
  (n) => factorial(2 * n + 4) / factorial(n + 2) / factorial(n + 2) / 4 ** (n + 2) / (2 * n + 5),
);

const scratch = new DataView(new ArrayBuffer(8));

export function ln(x: number): number {
  if (x > 0 && x < Infinity) return preciseLn(x)[0];
  return x === 0 ? -Infinity : x < 0 ? NaN : x;
}

export function exp(x: number): number {
  return preciseExp(x, 0);
}

/** As C's `pow`, where 1 to any power is 1. */
export function pow(base: number, exponent: number): number {
  const size = Math.abs(base);
  if (base === 1 || (size === 1 && Math.abs(exponent) === Infinity)) return 1;
  // The language fixes these results exactly.
  if (base === 0 || exponent === 0 || !Number.isFinite(base) || !Number.isFinite(exponent)) {
    return base ** exponent;
  }
  if (exponent === 2) return base * base;
  if (base < 0) {
    return Number.isInteger(exponent) ? (exponent % 2 === 0 ? 1 : -1) * pow(size, exponent) : NaN;
  }
  const [log, correction] = preciseLn(base);
  return preciseExp(log * exponent, productError(log, exponent) + correction * exponent);
}

export function sin(x: number): number {
  return x === 0 ? x : turnedSine(x, 0);
}

export function cos(x: number): number {
  return turnedSine(x, 1);
}

export function asin(x: number): number {
  const size = Math.abs(x);
  if (size === 0) return x;
  if (size <= 0.5) return oddSeries(x, 0, 6, ASIN_TAIL)[0];
  // Near 1 the series is slow, so use asin x = pi/2 - 2 asin sqrt((1 - x) / 2).
  const square = (1 - size) / 2;
  const root = Math.sqrt(square);
  const missed = root === 0 ? 0 : (square - root * root - productError(root, root)) / (2 * root);
  const [angle, correction] = oddSeries(root, missed, 6, ASIN_TAIL);
  const rest = sumError(HALF_PI[0], -2 * angle) + HALF_PI[1] - 2 * correction;
  return Math.sign(x) * (HALF_PI[0] - 2 * angle + rest);
}

/** With x = m 2^k and m near 1, ln x = k ln 2 + 2 atanh((m - 1) / (m + 1)). */
function preciseLn(x: number): Pair {
  const lift = x < SMALLEST_NORMAL ? 64 : 0;
  scratch.setFloat64(0, lift > 0 ? x * powerOfTwo(lift) : x);
  const head = scratch.getUint16(0);
  scratch.setUint16(0, (EXPONENT_BIAS << 4) | (head & 15));
  const mantissa = scratch.getFloat64(0);
  const halved = mantissa > Math.SQRT2 ? 1 : 0;
  const m = mantissa / (1 + halved);
  const k = (head >> 4) - EXPONENT_BIAS - lift + halved;

  const ratio = (m - 1) / (m + 1);
  const remainder = m - 1 - ratio * (m + 1) - productError(ratio, m + 1) - ratio * sumError(m, 1);
  const [half, correction] = oddSeries(ratio, remainder / (m + 1), 3, ATANH_TAIL);
  const whole = k * LN2[0];
  return pair(whole + 2 * half, sumError(whole, 2 * half) + 2 * correction + k * LN2[1]);
}

/** With x = k ln 2 + r and r near 0, e^x = 2^k e^r. */
function preciseExp(x: number, correction: number): number {
  if (!(Math.abs(x) < EXP_RANGE)) return x < 0 ? 0 : x * Infinity;
  const k = Math.round(x / Math.LN2);
  const [r, missed] = pair(x - k * LN2[0], correction - k * LN2[1]);
  const halfSquare = (r * r) / 2;
  const head = 1 + r + halfSquare;
  const lost = sumError(1, r) + sumError(1 + r, halfSquare) + productError(r, r) / 2;
  const near = head + (lost + missed * head + r * r * r * polynomial(r, EXP_TAIL));
  // Two factors, as 2^k alone may be out of range.
  return near * powerOfTwo(k >> 1) * powerOfTwo(k - (k >> 1));
}

/** The sine of x plus some quarter turns. */
function turnedSine(x: number, quarterTurns: number): number {
  if (!Number.isFinite(x)) return NaN;
  const [turns, r, missed] = Math.abs(x) < LARGEST_SIMPLE_ANGLE ? reduce(x) : reduceHuge(x);
  const quadrant = turns + quarterTurns;
  const size = quadrant & 1 ? smallCosine(r, missed) : oddSeries(r, missed, -6, SIN_TAIL)[0];
  return quadrant & 2 ? -size : size;
}

function smallCosine(x: number, correction: number): number {
  const square = x * x;
  const lost =
    sumError(1, -square / 2) - productError(x, x) / 2 - correction * x * (1 - square / 6);
  return 1 - square / 2 + (lost + square * square * polynomial(square, COS_TAIL));
}

type ReducedAngle = readonly [quarterTurns: number, rest: number, correction: number];

function reduce(angle: number): ReducedAngle {
  const turns = Math.round(angle / HALF_PI[0]);
  const coarse = angle - turns * HALF_PI_PIECES[0];
  const fine = -turns * HALF_PI_PIECES[1];
  const tiny = sumError(coarse, fine) - turns * HALF_PI_PIECES[2];
  return [turns, coarse + fine + tiny, sumError(coarse + fine, tiny)];
}

/** An angle up to 2^1024 needs pi to more bits than that, which Euler's series gives. */
function reduceHuge(angle: number): ReducedAngle {
  const [bits, keptBits] = [1200n, 160n];
  let halfPi = 0n;
  for (let n = 1n, term = 1n << bits; term > 0n; term = (term * n) / (2n * n + 1n), n++) {
    halfPi += term;
  }
  const whole = Math.trunc(angle);
  const scaled = (BigInt(whole) << bits) + (BigInt((angle - whole) * 2 ** 52) << (bits - 52n));
  const turns = (2n * scaled + (angle < 0 ? -halfPi : halfPi)) / (2n * halfPi);
  const rest = (scaled - turns * halfPi) >> (bits - keptBits);
  const unit = powerOfTwo(-Number(keptBits));
  return [Number(turns & 3n), Number(rest) * unit, Number(rest - BigInt(Number(rest))) * unit];
}

/** x + x^3 / divisor + x^5 (tail[0] + tail[1] x^2 + ...), where x has a correction. */
function oddSeries(x: number, correction: number, divisor: number, tail: Float64Array): Pair {
  const square = x * x;
  const cube = square * x;
  const cubic = cube / divisor;
  const lostInCube = productError(square, x) + productError(x, x) * x + 3 * square * correction;
  const lostInCubic = cube - cubic * divisor - productError(cubic, divisor) + lostInCube;
  const higher = (cube + 5 * square * correction) * square * polynomial(square, tail);
  return pair(x + cubic, sumError(x, cubic) + correction + lostInCubic / divisor + higher);
}

function polynomial(x: number, coefficients: Float64Array): number {
  let sum = 0;
  for (let i = coefficients.length - 1; i >= 0; i--) sum = sum * x + coefficients[i];
  return sum;
}

function pair(a: number, b: number): Pair {
  return [a + b, sumError(a, b)];
}

/** Exactly what rounding drops from a + b (Knuth). */
function sumError(a: number, b: number): number {
  const fromB = a + b - a;
  return a - (a + b - fromB) + (b - fromB);
}

/** Exactly what rounding drops from a * b (Dekker). */
function productError(a: number, b: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

function powerOfTwo(exponent: number): number {
  scratch.setUint32(0, (exponent + EXPONENT_BIAS) << 20);
  scratch.setUint32(4, 0);
  return scratch.getFloat64(0);
}

function series(length: number, coefficient: (n: number) => number): Float64Array {
  return Float64Array.from({ length }, (_, n) => coefficient(n));
}

function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}
