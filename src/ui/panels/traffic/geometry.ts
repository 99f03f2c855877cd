import type { Dot } from "../../../lab/views/traffic-flow";
import type { Size } from "../../kit/use-size";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A straight link, along which dots go from `x1` to `x2`. */
export interface Lane {
  readonly x1: number;
  readonly x2: number;
  readonly y: number;
  /** Dots are scattered this far to either side. */
  readonly spread: number;
}

export interface Layout {
  /** Whether the lanes are long enough for whole words. */
  readonly roomy: boolean;
  readonly boxes: Readonly<Record<"users" | "app" | "redis" | "database" | "queue", Box>>;
  readonly lanes: Readonly<Record<Dot["link"], Lane>>;
}

/** Users, then the application, which asks Redis above and the database below. */
export function layOut({ width, height }: Size): Layout {
  const row = (height - 10) / 2;
  const [upper, lower] = [1, height - 1 - row];
  const box = (from: number, to: number, y: number, tall: number): Box => ({
    x: from * width,
    y,
    width: (to - from) * width - 1,
    height: tall,
  });
  const roomy = width > 700;
  const [usersEnd, appStart, appEnd, queueStart, storeStart] = roomy
    ? [0.09, 0.26, 0.39, 0.6, 0.83]
    : [0.135, 0.285, 0.46, 0.615, 0.775];
  const boxes = {
    users: { ...box(0, usersEnd, upper, height - 2), x: 1 },
    app: box(appStart, appEnd, upper, height - 2),
    redis: box(storeStart, 1, upper, row),
    database: box(storeStart, 1, lower, row),
    queue: box(queueStart, storeStart, lower + 18, row - 22),
  };
  const lane = (from: number, to: number, top: number): Lane => ({
    x1: from * width,
    x2: to * width,
    y: top + 7 + row / 2,
    spread: row / 2 - 14,
  });
  const lanes = {
    in: lane(usersEnd, appStart, upper),
    out: lane(appStart, usersEnd, lower),
    redis: lane(appEnd, storeStart, upper),
    database: lane(appEnd, queueStart, lower),
  };
  return { boxes, lanes, roomy };
}

export function placeOf({ link, number, progress }: Dot, { lanes }: Layout): [number, number] {
  const { x1, x2, y, spread } = lanes[link];
  // A request keeps one height, taken from a hash of its number.
  const offset = (Math.imul(number * 31 + 7, Math.imul(number, 0x9e3779b1) >>> 9) >> 8) / 2 ** 23;
  return [x1 + (x2 - x1) * progress, y + offset * spread];
}
