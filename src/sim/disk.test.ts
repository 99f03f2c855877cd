import { expect, test } from "vitest";
import { MILLISECOND, SECOND } from "../common/time";
import { Meter } from "../engine/work";
import { SimulatedDisk } from "./disk";
import { Scheduler } from "./scheduler";

function start() {
  const scheduler = new Scheduler();
  const meter = new Meter();
  const disk = new SimulatedDisk(scheduler, meter, new Map([["log", new Uint8Array(10)]]));
  const sizes = () =>
    Object.fromEntries([...disk.view.files].map(([path, { size }]) => [path, size]));
  return { scheduler, meter, disk, sizes };
}

test.each([
  ["killProcess", MILLISECOND * 5, 35],
  ["cutPower", MILLISECOND * 5, 30],
  ["cutPower", SECOND * 31, 35],
])("%s at %i ns leaves %i bytes", (fault, time, left) => {
  const { scheduler, disk, sizes } = start();
  disk.append("log", new Uint8Array(20));
  disk.sync("log");
  disk.append("log", new Uint8Array(5));
  scheduler.runUntil(time);
  disk[fault]();
  expect(sizes()).toEqual({ log: left });
});

test("a kill discards what the process had not reached in time", () => {
  const { scheduler, meter, disk, sizes } = start();
  disk.create("temp");
  disk.append("temp", new Uint8Array(100));
  const halfway = meter.time;
  disk.append("temp", new Uint8Array(100));
  disk.rename("temp", "log");
  expect(sizes()).toEqual({ log: 200 });
  scheduler.runUntil(halfway + 1);
  disk.killProcess();
  scheduler.runUntil(SECOND);
  expect(sizes()).toEqual({ log: 10, temp: 100 });
});

test("a power cut during a sync keeps whole pages, which may tear a write", () => {
  const { scheduler, meter, disk, sizes } = start();
  disk.append("log", new Uint8Array(1_000_000));
  disk.sync("log");
  scheduler.runUntil(meter.time / 2);
  disk.cutPower();
  expect(sizes().log % 4096).toBe(0);
  expect(sizes().log).toBeGreaterThan(100_000);
  expect(sizes().log).toBeLessThan(900_000);
});

test("a child's file replaces the old one whole or not at all, whenever the power fails", () => {
  const outcomes = new Set();
  for (let time = 0; time < 6 * MILLISECOND; time += 50_000) {
    const { scheduler, disk, sizes } = start();
    const chunks = [new Uint8Array(50_000), new Uint8Array(50_000)];
    const child = disk.fork({ temporaryPath: "temp", path: "log", chunks, workTime: MILLISECOND });
    scheduler.runUntil(time);
    disk.cutPower();
    outcomes.add(`${child.state} ${sizes().log}`);
  }
  expect([...outcomes]).toEqual(["running 10", "done 100000"]);
});
