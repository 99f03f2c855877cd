import { expect, test } from "vitest";
import { Film } from "./film";

test("a timeline that grows keeps a frame near every time, and no more of them", () => {
  const film = new Film();
  const span = 100_000;
  for (let now = 10; now <= span; now += 10) {
    if (film.lacks(now, now)) film.add({ place: { time: now }, now, worlds: [] }, now);
  }
  const found = new Set(Array.from({ length: 5000 }, (_, index) => film.near(index * 20, span)));
  expect(found).not.toContain(undefined);
  expect(found.size).toBeLessThanOrEqual(200);
});
