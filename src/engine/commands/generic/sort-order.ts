import { asCString, type Bytes } from "../../../common/bytes";
import { parseDouble, parseInt64 } from "../../../common/numbers";
import { type Meter, Work } from "../../work";
import { CommandError } from "../errors";
import type { SortOptions } from "./sort-options";

const SMALLEST_NORMAL_DOUBLE = 2.2250738585072014e-308;

/** Looks up each weight once, then sorts positions by it. Redis: sortCompare, sort.c. */
export function sortElements(elements: Bytes[], options: SortOptions, meter: Meter): Bytes[] {
  const weights = options.by ? elements.map(options.by) : elements;
  const ascending = options.alphabetical
    ? alphabeticalOrder(weights, options.destination !== undefined)
    : numericOrder(weights, elements);
  meter.charge(Work.Comparison, elements.length * (32 - Math.clz32(elements.length)));
  return elements
    .map((_, position) => position)
    .sort(options.descending ? (a, b) => ascending(b, a) : ascending)
    .map((position) => elements[position]);
}

type Order = (a: number, b: number) => number;

/** Equal weights fall back on the elements, so that every replica gets the same result. */
function numericOrder(weights: readonly (Bytes | null)[], elements: readonly Bytes[]): Order {
  const scores = weights.map(scoreOf);
  return (a, b) =>
    scores[a] === scores[b]
      ? compareBytes(elements[a], elements[b])
      : scores[a] < scores[b]
        ? -1
        : 1;
}

/**
 * A missing weight comes first. Unless it stores the result, Redis asks the C library, which stops
 * at a NUL byte and follows the server's locale. The lab's is always "C": the order of the bytes.
 */
function alphabeticalOrder(weights: readonly (Bytes | null)[], isStored: boolean): Order {
  const texts = isStored ? weights : weights.map((weight) => weight && asCString(weight));
  return (a, b) => {
    const first = texts[a];
    const second = texts[b];
    if (first !== null && second !== null) return compareBytes(first, second);
    return Number(first !== null) - Number(second !== null);
  };
}

function compareBytes(a: Bytes, b: Bytes): number {
  return a < b ? -1 : a === b ? 0 : 1;
}

/** C's bare strtod: it skips leading spaces, reads nothing as zero, and calls a subnormal an error. */
function scoreOf(weight: Bytes | null): number {
  const integer = parseInt64(weight ?? "0");
  if (integer !== undefined) return Number(integer);
  const text = asCString(weight ?? "");
  const score = text === "" ? 0 : parseDouble(text.replace(/^[ \t-\r]+/, ""));
  if (score === undefined || (score !== 0 && Math.abs(score) < SMALLEST_NORMAL_DOUBLE)) {
    throw new CommandError("ERR One or more scores can't be converted into double");
  }
  return score;
}
