// Bitmaps, HyperLogLogs and geo sets are no types: they are ways of reading a string or a sorted set.
import type { Bytes } from "../../common/bytes";
import type { Value } from "../../engine/keyspace/value";
import { SortedSetValue } from "../../engine/values/sorted-set";
import { StringValue } from "../../engine/values/string";
import type { KeyChange } from "../observers/keys";
import { type BitmapFigure, viewBitmap } from "./key-bitmap";
import { type GeoFigure, mayBeGeo, viewGeo } from "./key-geo";
import { type HyperLogLogFigure, isHyperLogLog, viewHyperLogLog } from "./key-hyperloglog";
import { type ValueWindow, viewValue } from "./key-value";
import type { KeysQuery } from "./keys";
import type { ViewSource } from "./source";

/** Changes that say nothing of what a value is used for. */
const NEUTRAL_EVENT = /^(expire|persist|zrem|zpop)/;
const BYTES_SNIFFED = 64;

export type Reading = "text" | "bitmap" | "hyperLogLog" | "scores" | "geo";

export interface ReadWindow extends ValueWindow {
  /** The ways in which the value can be read, where there are several. */
  readonly choice?: { readonly readings: readonly Reading[]; readonly chosen: Reading };
  /** With a figure, the window counts its bits or registers. */
  readonly figure?: BitmapFigure | HyperLogLogFigure | GeoFigure;
}

/** `changes` are those of the value's own key, oldest first. */
export function viewAsRead(
  source: ViewSource,
  value: Value,
  changes: readonly KeyChange[],
  featured: KeyChange | undefined,
  { reading, valueStart }: KeysQuery,
): ReadWindow {
  const likely = likelyReading(value, changes);
  const readings = readingsOf(value, likely);
  const chosen = readings.find((each) => each === reading) ?? likely;
  const choice = chosen && readings.length > 1 ? { readings, chosen } : undefined;
  if (value instanceof StringValue && chosen !== "text") {
    const view = chosen === "bitmap" ? viewBitmap : viewHyperLogLog;
    const argv = featured?.cause.argv;
    const command = argv?.[1] === featured?.key ? argv : undefined;
    return { ...view(value, command ?? [], valueStart), elements: [], removed: [], choice };
  }
  const window = viewValue(source, value, featured, valueStart);
  const isGeo = value instanceof SortedSetValue && chosen === "geo";
  return { ...window, choice, figure: isGeo ? viewGeo(value, window) : undefined };
}

/** Only a HyperLogLog says what it is. For the rest, the command that last wrote it tells. */
export function likelyReading(value: Value, changes: readonly KeyChange[]): Reading | undefined {
  const written = changes.findLast(({ events }) => !events.every((e) => NEUTRAL_EVENT.test(e)));
  const argv = written?.cause.argv ?? [];
  const command: Bytes = argv.at(0) ?? "";
  if (value instanceof SortedSetValue) {
    const storedDistances = argv.slice(3).some((word) => /^storedist$/i.test(word));
    return /^geo/i.test(command) && !storedDistances ? "geo" : "scores";
  }
  if (!(value instanceof StringValue)) return undefined;
  if (isHyperLogLog(value)) return "hyperLogLog";
  if (written?.events.includes("setbit") || /^bitop$/i.test(command)) return "bitmap";
  return !written && value.slice(0, BYTES_SNIFFED).includes("\0") ? "bitmap" : "text";
}

function readingsOf(value: Value, likely: Reading | undefined): Reading[] {
  if (value instanceof SortedSetValue) {
    return likely === "geo" || mayBeGeo(value) ? ["scores", "geo"] : [];
  }
  if (likely === "hyperLogLog") return ["text", "bitmap", "hyperLogLog"];
  return likely && value.length > 0 ? ["text", "bitmap"] : [];
}
