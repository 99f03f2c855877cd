import { expect, test } from "vitest";
import { lane, layOut } from "./layout";
import { divideGround, findBarrier, findBorders } from "./territory";

const names = (letter, count) => Array.from({ length: count }, (_, at) => `${letter}${at + 1}`);
const AREAS = [
  { width: 640, height: 240 },
  { width: 440, height: 215 },
  { width: 1200, height: 520 },
];

test.each(AREAS)("from 2 to 30 nodes fit in %j without touching", (area) => {
  for (let count = 2; count <= 30; count++) {
    const sentinels = names("s", count <= 5 ? 3 : 0);
    const seating = {
      clients: names("app", 2),
      servers: names("n", count),
      sentinels,
      ring: count > 5,
    };
    const spots = [...layOut(seating, area).values()];
    expect(spots).toHaveLength(2 + count + sentinels.length);
    for (const [at, { x, y, width, height }] of spots.entries()) {
      const room = Math.min(
        x - width / 2,
        area.width - x - width / 2,
        y - height / 2,
        area.height - y - height / 2,
      );
      expect(room, `${count} nodes`).toBeGreaterThanOrEqual(0);
      const touches = (other) =>
        2 * Math.abs(other.x - x) < width + other.width &&
        2 * Math.abs(other.y - y) < height + other.height;
      expect(spots.slice(at + 1).filter(touches), `${count} nodes`).toEqual([]);
    }
  }
});

test("a border runs midway between a fault's sides, and stops what would cross it", () => {
  const spot = (x) => ({ x, y: 50, width: 20, height: 20 });
  const layout = new Map([
    ["a", spot(50)],
    ["b", spot(150)],
    ["c", spot(350)],
  ]);
  const cells = divideGround(layout, { width: 400, height: 100 });
  expect(findBorders(cells, { a: ["a", "b"] })).toMatchObject([
    [
      { x: 250, y: 0 },
      { x: 250, y: 100 },
    ],
  ]);
  expect(findBorders(cells, { a: ["a"], b: ["c"] })).toEqual([]);
  const way = lane(layout.get("b"), layout.get("c"));
  expect(findBarrier(layout, way, (name) => name === "c")).toBeCloseTo(0.5, 1);
});
