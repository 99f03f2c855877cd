import { expect, test } from "vitest";
import { Lab } from "./lab";

async function open(variants) {
  const lab = new Lab(() => 0);
  await lab.open({ scenario: "cache-consistency", variants });
  await lab.act({ type: "watch", views: { race: {} } });
  return lab;
}

const raceOf = ({ frame }, side = 0) => frame.worlds[side].views.race;

test("moves and console commands are both in the journal, so the past can be replayed", async () => {
  const lab = await open(["delete-then-write"]);
  await lab.act({ type: "order", side: 0, order: "1" });
  await lab.act({ type: "command", side: 0, console: 1, argv: ["SET", "price:1", "7"] });
  const then = await lab.act({ type: "order", side: 0, order: "12" });
  expect(raceOf(then).rows.map(({ readings }) => readings[0].value)).toEqual([
    "10",
    null,
    "7",
    "7",
  ]);
  expect(raceOf(then).runners[1].ending.result).toMatchObject({ wrong: true });

  const later = await lab.act({ type: "order", side: 0, order: "121" });
  expect(raceOf(later).verdict.name).toBe("forever");
  const replayed = await lab.act({ type: "seek", time: then.frame.transport.now - 1 });
  expect(replayed.frame.transport.branch).toBe("past");
  expect(raceOf(replayed).rows.slice(0, 2)).toEqual(raceOf(then).rows.slice(0, 2));
  expect(raceOf(replayed).verdict).toBeUndefined();
});

test("a search covers both sides, and leaves the run as it was", async () => {
  const lab = await open(["double-delete", "no-cache"]);
  const before = await lab.act({ type: "order", side: 0, order: "1" });
  const after = await lab.act({ type: "findBadOrder" });
  const { state, sides } = after.frame.search;
  expect([state, sides.map(({ worst }) => worst?.verdict.name)]).toEqual([
    "finished",
    ["forever", undefined],
  ]);
  expect(after.frame.worlds).toEqual(before.frame.worlds);
  expect(after.journal).toBeUndefined();
});
