import { extent } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { Position } from "../../../engine/structures/geo/geohash";

/** In degrees, about 200 m: what is shown around a single place. */
const SMALLEST_SPAN = 0.002;
const ROOM = 1.3;
const DOT_CLEARANCE = 7;
const LINE_HEIGHT = 14;

export interface Frame {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface MapScales {
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;
}

/** Fits all places in the frame, with a kilometre as long eastwards as northwards at its middle. */
export function fitMap(places: readonly Position[], frame: Frame): MapScales {
  const [west = 0, east = 0] = extent(places, ({ longitude }) => longitude);
  const [south = 0, north = 0] = extent(places, ({ latitude }) => latitude);
  const [longitude, latitude] = [(west + east) / 2, (south + north) / 2];
  const squeeze = Math.cos((latitude * Math.PI) / 180);
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const tall = Math.max(north - south, SMALLEST_SPAN);
  const degreesPerPixel = ROOM * Math.max(((east - west) * squeeze) / width, tall / height);
  const across = (degreesPerPixel * width) / squeeze / 2;
  const up = (degreesPerPixel * height) / 2;
  return {
    x: scaleLinear([longitude - across, longitude + across], [frame.left, frame.right]),
    y: scaleLinear([latitude - up, latitude + up], [frame.bottom, frame.top]),
  };
}

interface Label {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** The left end of each label: beside its dot, or nowhere if earlier ones have taken the room. */
export function placeLabels(labels: readonly Label[], frame: Frame): (number | undefined)[] {
  const taken: Label[] = labels.map(({ x, y }) => ({ x: x - 2, y, width: 4 }));
  return labels.map(({ x, y, width }) => {
    const isFree = (left: number): boolean =>
      left >= frame.left &&
      left + width <= frame.right &&
      taken.every(
        (other) =>
          Math.abs(other.y - y) >= LINE_HEIGHT ||
          other.x > left + width ||
          other.x + other.width < left,
      );
    const left = [x + DOT_CLEARANCE, x - DOT_CLEARANCE - width].find(isFree);
    if (left !== undefined) taken.push({ x: left, y, width });
    return left;
  });
}
