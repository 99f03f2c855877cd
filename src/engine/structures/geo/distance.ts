// Distances in metres on a sphere, which are up to 0.5% off on the real Earth.
import { asin, cos, sin } from "../../../common/maths";
import type { Position } from "./geohash";

export const EARTH_RADIUS = 6372797.560856;
export const RADIANS = Math.PI / 180;

/** The haversine formula. Redis: geohashGetDistance. */
export function distanceBetween(from: Position, to: Position): number {
  const across = sin((to.longitude * RADIANS - from.longitude * RADIANS) / 2);
  if (across === 0) return northSouthDistance(from, to);
  const [start, end] = [from.latitude * RADIANS, to.latitude * RADIANS];
  const along = sin((end - start) / 2);
  const haversine = along * along + cos(start) * cos(end) * across * across;
  return 2 * EARTH_RADIUS * asin(Math.sqrt(Math.min(haversine, 1)));
}

export function northSouthDistance(from: Position, to: Position): number {
  return EARTH_RADIUS * Math.abs(to.latitude * RADIANS - from.latitude * RADIANS);
}
