// Units are symbols, and English and Chinese group digits alike, so these need no language.
import { MICROSECOND, MILLISECOND, type Nanos, SECOND } from "../../common/time";

type Units = readonly (readonly [size: number, symbol: string])[];

const DURATIONS: Units = [
  [86_400 * SECOND, " d"],
  [3600 * SECOND, " h"],
  [60 * SECOND, " min"],
  [SECOND, " s"],
  [MILLISECOND, " ms"],
  [MICROSECOND, " µs"],
  [1, " ns"],
];
const INSTANTS = DURATIONS.filter(([size]) => size >= MILLISECOND && size <= SECOND);
const SIZES: Units = [
  [1024 ** 3, " GB"],
  [1024 ** 2, " MB"],
  [1024, " KB"],
  [1, " B"],
];
const MAGNITUDES: Units = [
  [1e9, "G"],
  [1e6, "M"],
  [1e3, "k"],
  [1, ""],
];
const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

function inUnits(value: number, units: Units, digits: number): string {
  const rounded = (size: number): number => Number((value / size).toPrecision(digits));
  const [size, symbol] =
    units.find(([size]) => Math.abs(rounded(size)) >= 1) ?? units[units.length - 1];
  return `${rounded(size)}${symbol}`;
}

/** `31.4 µs`, `2 ms`, `1.5 min`, to `digits` significant digits. */
export function formatDuration(duration: Nanos, digits = 3): string {
  return duration === 0 ? "0" : inUnits(duration, DURATIONS, digits);
}

/** `282.4 µs`, `61.3871634 s`: a time to the tenth of a microsecond, which tells steps apart. */
export function formatInstant(time: Nanos): string {
  if (time === 0) return "0";
  const [size, symbol] = INSTANTS.find(([size]) => time >= size) ?? [MICROSECOND, " µs"];
  return `${(Math.round(time / 100) * 100) / size}${symbol}`;
}

/** `56 B`, `1.5 KB`, in powers of 1024 as Redis counts them. */
export function formatBytes(bytes: number): string {
  return inUnits(bytes, SIZES, 3);
}

/** `1,204` */
export function formatCount(count: number): string {
  return grouped.format(count);
}

/** For a plural in the catalogue: `count` picks the form, and `n` is what is printed. */
export function counted(count: number): { count: number; n: string } {
  return { count, n: formatCount(count) };
}

/** `148k`, `1.2M`, for axes and tight labels. */
export function formatCompact(count: number): string {
  return inUnits(count, MAGNITUDES, 3);
}

/** `94%`. A share of nothing is 0%. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(share * 100) || 0}%`;
}

/** `282 µs`, `70.2 s`: a place on a run's timeline, whose clock counts no minutes. */
export function formatMoment(time: Nanos): string {
  return time < 1000 * SECOND ? inUnits(time, DURATIONS.slice(3), 3) : formatDuration(time);
}
