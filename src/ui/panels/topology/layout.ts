import type { Machine } from "../../../lab/views/topology-machines";
import type { Size } from "../../kit/use-size";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a machine stands, and the box that it fills. */
export interface Spot extends Point, Size {}
export type Layout = ReadonlyMap<string, Spot>;

/** Machines by the column that they stand in. A node keeps its spot when its role changes. */
export interface Seating {
  readonly clients: readonly string[];
  readonly servers: readonly string[];
  readonly sentinels: readonly string[];
  readonly ring: boolean;
}

/** More servers than this stand in a ring. */
const LARGEST_FAN = 5;
/** Room for the tag under a card. */
const MARGIN = 12;
/** A card this low has room for its name alone. */
const CHIP_HEIGHT = 24;

/** `elders` has the master that each replica was first seen with. They sit next to each other. */
export function seat(
  machines: readonly Machine[],
  elders: Readonly<Record<string, string>>,
  clustered: boolean,
): Seating {
  const named = (...roles: Machine["role"][]): string[] =>
    machines.filter(({ role }) => roles.includes(role)).map(({ name }) => name);
  const all = named("master", "replica");
  const seatOf = (name: string): number =>
    all.indexOf(all.includes(elders[name]) ? elders[name] : name);
  const servers = all.toSorted((a, b) => seatOf(a) - seatOf(b));
  const families = new Set(all.map(seatOf)).size;
  const ring = servers.length > LARGEST_FAN || (servers.length > 2 && (clustered || families > 2));
  return { clients: named("client"), servers, sentinels: named("sentinel"), ring };
}

export function layOut({ clients, servers, sentinels, ring }: Seating, area: Size): Layout {
  const spots = new Map<string, Spot>();
  const scale = Math.max(0.76, Math.min(1.5, area.width / 640, area.height / 205));
  const card = { width: 112 * scale, height: 50 * Math.max(0.9, scale) };
  const column = (
    names: readonly string[],
    x: number,
    { width, height }: Size,
    reach = 1,
  ): void => {
    const fitted = Math.min(height, (area.height - MARGIN) / names.length - 4);
    const span = (area.height - fitted - 2 * MARGIN) * reach;
    const gap = names.length > 1 ? span / (names.length - 1) : 0;
    names.forEach((name, at) => {
      const y = area.height / 2 + (at - (names.length - 1) / 2) * gap;
      spots.set(name, { x, y, width, height: fitted });
    });
  };

  let [left, right] = [MARGIN / 2, area.width - MARGIN / 2];
  if (clients.length > 0) {
    const size = { width: 62 * scale, height: 26 * Math.max(0.9, scale) };
    column(clients, left + size.width / 2, size, clients.length === 2 ? 0.62 : 0.9);
    left += size.width + (ring ? 0.05 : 0.1) * area.width;
  }
  if (sentinels.length > 0) {
    const size = { ...card, width: card.width * 0.9 };
    column(sentinels, right - size.width / 2, size, sentinels.length === 2 ? 0.6 : 1);
    right -= size.width + 0.09 * area.width;
  }
  if (ring) return new Map([...spots, ...encircle(servers, left, right, area.height, card)]);
  // The first and the last stand one above the other, so that no server hides another from a client.
  const slack = Math.max(0, (right - left - 3.1 * card.width) / 2);
  const [near, far] = [left + slack + card.width / 2, right - slack - card.width / 2];
  if (servers.length > 2) {
    column([servers[0], ...servers.slice(-1)], near, card);
    column(servers.slice(1, -1), far, card, servers.length === 4 ? 0.5 : 1);
    return spots;
  }
  column(servers, (left + right) / 2, card, 0.8);
  const pair = servers.length === 2 ? [near, far] : [];
  for (const [at, x] of pair.entries()) {
    const spot = spots.get(servers[at]);
    if (spot) spots.set(servers[at], { ...spot, x });
  }
  return spots;
}

/** The largest cards that fit round an ellipse without touching. */
function encircle(
  names: readonly string[],
  left: number,
  right: number,
  height: number,
  card: Size,
): [string, Spot][] {
  const chips = [46, 38, 30, 24].map((width) => ({
    width,
    height: Math.min(CHIP_HEIGHT, width * 0.62),
  }));
  const sizes = [card, { width: card.width * 0.8, height: 42 }, ...chips];
  const rings = sizes.map((size) => {
    // A chip carries no tag.
    const margin = size.height > CHIP_HEIGHT ? MARGIN : 3;
    const radii = { x: (right - left - size.width) / 2, y: (height - size.height) / 2 - margin };
    return spread(names.length, radii, size).map(({ x, y }) => ({
      ...size,
      x: (left + right) / 2 + x,
      y: height / 2 + y,
    }));
  });
  const fits = (ring: Spot[]): boolean =>
    ring.every((spot, at) => {
      const next = ring[(at + 1) % ring.length];
      const room = spot.height > CHIP_HEIGHT ? 14 : 5;
      return (
        Math.abs(spot.x - next.x) > spot.width + room ||
        Math.abs(spot.y - next.y) > spot.height + room
      );
    });
  return (rings.find(fits) ?? rings[rings.length - 1]).map((spot, at) => [names[at], spot]);
}

/** Evenly, as measured in cards: these are wider than high, so the ellipse's ends hold more. */
function spread(count: number, radii: Point, size: Size): Point[] {
  const STEPS = 360;
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / STEPS;
    return { x: -radii.x * Math.cos(angle), y: -radii.y * Math.sin(angle) };
  });
  const along = [0];
  for (let step = 1; step <= STEPS; step++) {
    const [from, to] = [points[step - 1], points[step]];
    along.push(
      along[step - 1] + Math.hypot((to.x - from.x) / size.width, (to.y - from.y) / size.height),
    );
  }
  return Array.from({ length: count }, (_, at) => {
    // Half a step on, which leaves a way in for the clients on the left.
    const wanted = (along[STEPS] * (at + 0.5)) / count;
    return points[
      Math.max(
        0,
        along.findIndex((distance) => distance >= wanted),
      )
    ];
  });
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** From the edge of one box to the edge of another, `aside` to the right of the straight way. */
export function lane(from: Spot, to: Spot, aside = 0, gap = 2): [Point, Point] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const edge = ({ width, height }: Spot): number =>
    Math.min(0.5, (width / 2 + gap) / Math.abs(dx), (height / 2 + gap) / Math.abs(dy));
  const shift = ({ x, y }: Point): Point => ({
    x: x - (dy / length) * aside,
    y: y + (dx / length) * aside,
  });
  return [shift(between(from, to, edge(from))), shift(between(to, from, edge(to)))];
}

export function trace(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export function isChip({ height }: Spot): boolean {
  return height <= CHIP_HEIGHT + 6;
}
