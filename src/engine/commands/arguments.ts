// Readers for the arguments that many commands share. Each throws Redis's error, or the one given.
import type { Bytes } from "../../common/bytes";
import { type Int64, parseDouble, parseInt64 } from "../../common/numbers";
import { CommandError } from "./errors";

const NOT_AN_INTEGER = "ERR value is not an integer or out of range";

/** Exact over 64 bits. */
export function int64(argument: Bytes, error = NOT_AN_INTEGER): Int64 {
  const value = parseInt64(argument);
  if (value === undefined) throw new CommandError(error);
  return value;
}

/** Any 64-bit integer, rounded to a number: for indexes and counts, where a huge one is just huge. */
export function integer(argument: Bytes, error?: string): number {
  return Number(int64(argument, error));
}

/** Redis: getRangeLongFromObjectOrReply, object.c. */
export function integerBetween(argument: Bytes, min: Int64, max: Int64, error?: string): number {
  const value = int64(argument, error);
  if (value >= min && value <= max) return Number(value);
  throw new CommandError(
    error ?? `ERR value is out of range, value must between ${min} and ${max}`,
  );
}

/** Zero is allowed, whatever the error says. Redis: getPositiveLongFromObjectOrReply. */
export function nonNegative(
  argument: Bytes,
  error = "ERR value is out of range, must be positive",
): number {
  return integerBetween(argument, 0, Infinity, error);
}

export function double(argument: Bytes, error = "ERR value is not a valid float"): number {
  const value = parseDouble(argument);
  if (value === undefined) throw new CommandError(error);
  return value;
}
