import fc from "fast-check";
import { expect, test } from "vitest";
import { Scheduler, Timer } from "./scheduler";

test("timers run in order of time, and then of scheduling, however they are moved", () => {
  const moves = fc.array(fc.tuple(fc.nat(15), fc.nat(20)), { maxLength: 60 });
  fc.assert(
    fc.property(moves, (sets) => {
      const scheduler = new Scheduler();
      const ran = [];
      const timers = Array.from(
        { length: 16 },
        (_, id) => new Timer(() => ran.push([id, scheduler.now])),
      );
      const model = new Map();
      for (const [id, time] of sets) {
        scheduler.set(timers[id], time);
        model.delete(id);
        model.set(id, time);
      }
      scheduler.runUntil(20);
      expect(ran).toEqual([...model].sort((a, b) => a[1] - b[1]));
    }),
  );
});

test("time is whole and never runs backwards", () => {
  const scheduler = new Scheduler();
  const times = [];
  scheduler.at(10.2, () => {
    times.push(scheduler.now);
    scheduler.at(3, () => times.push(scheduler.now));
  });
  scheduler.runUntil(50);
  expect([...times, scheduler.now]).toEqual([11, 11, 50]);
});
