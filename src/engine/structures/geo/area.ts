// A search reads the cell that holds its centre and up to eight around it, from a grid just coarse
// enough for those to cover the area, and then measures each point. Redis: geohash_helper.c.
import { cos } from "../../../common/maths";
import { distanceBetween, EARTH_RADIUS, northSouthDistance, RADIANS } from "./distance";
import { type Cell, cellAt, FINEST_STEPS, type Position, southEdge, westEdge } from "./geohash";

/** Sizes are in a unit of `metres` metres. */
export type Shape = { readonly metres: number } & (
  | { readonly kind: "circle"; readonly radius: number }
  | { readonly kind: "box"; readonly width: number; readonly height: number }
);

interface Bounds {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

const HALF_EQUATOR = 20037726.37;
/** Far more than rounding can put between two ways of measuring one distance. */
const ROUNDING_ALLOWANCE = 1 + 1e-6;

/** Steps east and north, in the order in which Redis visits them: an unsorted reply shows it. */
// prettier-ignore
const NEIGHBOURHOOD = [[0, 0], [0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];

/** In metres, or undefined for a point outside the shape. */
export function distanceWithin(
  shape: Shape,
  centre: Position,
  point: Position,
): number | undefined {
  const northSouth = northSouthDistance(centre, point);
  if (shape.kind === "circle") {
    const radius = shape.radius * shape.metres;
    if (northSouth > radius * ROUNDING_ALLOWANCE) return undefined;
    const distance = distanceBetween(centre, point);
    return distance > radius ? undefined : distance;
  }
  if (northSouth > (shape.height * shape.metres) / 2) return undefined;
  const eastWest = distanceBetween(point, {
    longitude: centre.longitude,
    latitude: point.latitude,
  });
  return eastWest > (shape.width * shape.metres) / 2 ? undefined : distanceBetween(centre, point);
}

/** Redis: geohashCalculateAreasByShapeWGS84. */
export function cellsCovering(shape: Shape, centre: Position): Cell[] {
  const [across, up] =
    shape.kind === "circle" ? [shape.radius, shape.radius] : [shape.width / 2, shape.height / 2];
  const reach = shape.kind === "circle" ? shape.radius : Math.sqrt(across * across + up * up);
  const wanted = boundsAround(centre, across * shape.metres, up * shape.metres);
  let middle = cellAt(centre, stepsFor(reach * shape.metres, centre.latitude));
  if (middle.steps > 1 && fallsShort(middle, wanted)) middle = cellAt(centre, middle.steps - 1);

  const own = boundsOf(middle);
  const isCoarsest = middle.steps === 1;
  const cells: Cell[] = [];
  for (const [east, north] of NEIGHBOURHOOD) {
    const isNeedless =
      (north < 0 && own.south < wanted.south) ||
      (north > 0 && own.north > wanted.north) ||
      (east < 0 && own.west < wanted.west) ||
      (east > 0 && own.east > wanted.east);
    // A grid of two by two has the same neighbour on both sides.
    if (isCoarsest ? east >= 0 && north >= 0 : !isNeedless)
      cells.push(neighbour(middle, east, north));
  }
  return cells;
}

/** Cells get narrower towards the poles, so coarser ones are taken there. */
function stepsFor(reach: number, latitude: number): number {
  if (reach === 0) return FINEST_STEPS;
  let steps = -1;
  for (let side = reach; side < HALF_EQUATOR; side *= 2) steps++;
  if (Math.abs(latitude) > 66) steps--;
  if (Math.abs(latitude) > 80) steps--;
  return Math.min(Math.max(steps, 1), FINEST_STEPS);
}

/** An area spans the most degrees of longitude along its edge nearest to the pole. */
function boundsAround({ longitude, latitude }: Position, across: number, up: number): Bounds {
  const height = up / EARTH_RADIUS / RADIANS;
  const widest = latitude < 0 ? latitude - height : latitude + height;
  const width = across / EARTH_RADIUS / cos(widest * RADIANS) / RADIANS;
  return {
    west: longitude - width,
    east: longitude + width,
    south: latitude - height,
    north: latitude + height,
  };
}

function fallsShort(middle: Cell, wanted: Bounds): boolean {
  const northEast = boundsOf(neighbour(middle, 1, 1));
  const southWest = boundsOf(neighbour(middle, -1, -1));
  return (
    northEast.north < wanted.north ||
    northEast.east < wanted.east ||
    southWest.south > wanted.south ||
    southWest.west > wanted.west
  );
}

function boundsOf({ column, row, steps }: Cell): Bounds {
  return {
    west: westEdge(column, steps),
    east: westEdge(column + 1, steps),
    south: southEdge(row, steps),
    north: southEdge(row + 1, steps),
  };
}

/** The grid wraps around at its edges. */
function neighbour({ column, row, steps }: Cell, east: number, north: number): Cell {
  const mask = (1 << steps) - 1;
  return {
    column: east === 0 ? column : (column + east) & mask,
    row: north === 0 ? row : (row + north) & mask,
    steps,
  };
}
