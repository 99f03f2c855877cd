// Positions and lengths, as arguments and as replies.
import { type Bytes, lowerCase } from "../../../common/bytes";
import { formatDouble } from "../../../common/numbers";
import type { Reply } from "../../../common/resp/reply";
import type { Shape } from "../../structures/geo/area";
import {
  MAX_LATITUDE,
  MAX_LONGITUDE,
  type Position,
  positionOf,
} from "../../structures/geo/geohash";
import type { SortedSetValue } from "../../values/sorted-set";
import { double } from "../arguments";
import type { Argv } from "../definition";
import { CommandError } from "../errors";

export const UNIT_SYNTAX = "M|KM|FT|MI";
const METRES: ReadonlyMap<Bytes, number> = new Map([
  ["m", 1],
  ["km", 1000],
  ["ft", 0.3048],
  ["mi", 1609.34],
]);

export function parsePosition(argv: Argv, at: number): Position {
  const longitude = double(argv[at]);
  const latitude = double(argv[at + 1]);
  if (Math.abs(longitude) <= MAX_LONGITUDE && Math.abs(latitude) <= MAX_LATITUDE) {
    return { longitude, latitude };
  }
  throw new CommandError(
    `ERR invalid longitude,latitude pair ${sixDecimals(longitude)},${sixDecimals(latitude)}`,
  );
}

export function parseUnit(argument: Bytes): number {
  const metres = METRES.get(lowerCase(argument));
  if (metres) return metres;
  throw new CommandError("ERR unsupported unit provided. please use M, KM, FT, MI");
}

export function parseCircle(argv: Argv, at: number): Shape {
  const radius = double(argv[at], "ERR need numeric radius");
  if (radius < 0) throw new CommandError("ERR radius cannot be negative");
  return { kind: "circle", radius, metres: parseUnit(argv[at + 1]) };
}

export function parseBox(argv: Argv, at: number): Shape {
  const width = double(argv[at], "ERR need numeric width");
  const height = double(argv[at + 1], "ERR need numeric height");
  if (width < 0 || height < 0) throw new CommandError("ERR height or width cannot be negative");
  return { kind: "box", width, height, metres: parseUnit(argv[at + 2]) };
}

export function locate(zset: SortedSetValue | undefined, member: Bytes): Position | undefined {
  const score = zset?.ranking.scoreOf(member);
  return score === undefined ? undefined : positionOf(score);
}

export function positionReply({ longitude, latitude }: Position): Reply {
  return [coordinateReply(longitude), coordinateReply(latitude)];
}

/** Four decimals, with a tie going to the even one. Redis: addReplyDoubleDistance. */
export function distanceReply(distance: number): Bytes {
  const scaled = distance * 10_000;
  const rounded = scaled % 1 === 0.5 ? 2 * Math.round(scaled / 2) : Math.round(scaled);
  const digits = String(rounded).padStart(5, "0");
  return `${digits.slice(0, -4)}.${digits.slice(-4)}`;
}

/** Seventeen decimals, less any zeros at the end. Redis: addReplyHumanLongDouble. */
function coordinateReply(value: number): Reply {
  const text = value.toFixed(17);
  return { kind: "double", value, text: text.endsWith("0") ? text.replace(/\.?0+$/, "") : text };
}

/** C's `%f`. */
function sixDecimals(value: number): Bytes {
  if (!Number.isFinite(value)) return formatDouble(value);
  return Number.isInteger(value) ? `${BigInt(value)}.000000` : value.toFixed(6);
}
