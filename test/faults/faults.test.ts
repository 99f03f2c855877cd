import { expect, test } from "vitest";
import { faultRun, WORLDS } from "./fault-run";

const SEEDS = [1, 2, 3, 4];

test.each(Object.keys(WORLDS))("%s recovers from random faults", (kind) => {
  const outcomes = SEEDS.map((seed) => faultRun(kind, seed));
  // The runs prove something only if there was data to compare, and there were elections to win.
  for (const { keys } of outcomes) expect(keys).toBeGreaterThan(0);
  expect(outcomes.some(({ elections }) => elections > 0)).toBe(kind !== "replication");
});
