import { expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import { reportMemory } from "./report";

test("freed pages stay resident for a while, and the doctor says so", () => {
  const { server, run, wait } = stillServer();
  const spare = () => reportMemory(server).resident - reportMemory(server).active;
  const spike = () => ["SETRANGE spike 20000000 x", "MEMORY STATS", "DEL spike"].forEach(run);
  expect(run("MEMORY DOCTOR")).toContain("too little");
  run("SETRANGE kept 6000000 x");
  expect(run("MEMORY DOCTOR")).toContain("No memory problem");
  spike();
  expect(run("MEMORY DOCTOR")).toMatch(/Peak memory.*allocator RSS/s);
  run("MEMORY PURGE");
  expect(spare()).toBe(0);
  spike();
  wait(9000);
  expect(spare()).toBeGreaterThan(20_000_000);
  wait(1000);
  expect(spare()).toBe(0);
});

test("a few samples of an uneven hash mislead, and all of them do not", () => {
  const { run } = stillServer();
  for (let i = 0; i < 100; i++) run(["HSET", "h", i, i === 0 ? "x".repeat(100_000) : "x"]);
  const exact = Number(run("MEMORY USAGE h SAMPLES 0"));
  expect(exact).toBeGreaterThan(100_000);
  expect(run("MEMORY USAGE h SAMPLES 100")).toBe(exact);
  expect(Math.abs(Number(run("MEMORY USAGE h")) - exact)).toBeGreaterThan(exact / 2);
});
