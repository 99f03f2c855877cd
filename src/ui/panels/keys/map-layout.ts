import { extent } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { Position } from "../../../engine/structures/geo/geohash";

/** In degrees, about 200 m: what is shown around a single place. */
const SMALLEST_SPAN = 0.002;
const ROOM = 1.3;
const DOT_CLEARANCE = 8;
const LINE_HEIGHT = 12;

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

/** Where each label starts: beside, above or below its dot, or nowhere if there is no room left. */
export function placeLabels(dots: readonly Label[], frame: Frame): (Label | undefined)[] {
  const taken: Label[] = dots.map(({ x, y }) => ({ x: x - 2, y, width: 4 }));
  const isFree = ({ x, y, width }: Label): boolean =>
    x >= frame.left &&
    x + width <= frame.right &&
    taken.every(
      (other) =>
        Math.abs(other.y - y) >= LINE_HEIGHT || other.x > x + width || other.x + other.width < x,
    );
  return dots.map(({ x, y, width }) => {
    const centred = Math.max(frame.left, Math.min(x - width / 2, frame.right - width - 2));
    const label = [
      { x: x + DOT_CLEARANCE, y, width },
      { x: x - DOT_CLEARANCE - width, y, width },
      { x: centred, y: y - LINE_HEIGHT - 0.5, width },
      { x: centred, y: y + LINE_HEIGHT + 0.5, width },
    ].find(isFree);
    if (label) taken.push(label);
    return label;
  });
}
