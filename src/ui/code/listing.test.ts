import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { announceLines, listFunctions } from "../../../scripts/listing-plugin";
import { completeSetup, describeScenario } from "../../lab/setup";
import { Production } from "../../scenarios/production";
import { loadScenario } from "../../scenarios/registry";
import { chooseFunctions } from "./choose";

const SOURCE = `export const pay: Job = function* (till, sum) {
  const { bank, use } = till;
  if (use.check) {
    yield* bank.check(() => { return sum; });
  }
  return yield* bank.take(
    sum,
  );
};
`;

test("a listing shows its lines, with the switches that guard them", () => {
  const [{ name, parameters, lines }] = listFunctions("till.listing.ts", SOURCE);
  expect([name, parameters]).toEqual(["pay", ["till", "sum"]]);
  expect(lines.map(({ line, statement, options }) => [line, statement, ...options])).toEqual([
    [3, 3, "check"],
    [4, 4, "check"],
    [5, 3, "check"],
    [6, 6],
    [7, 6],
    [8, 6],
  ]);
});

test("each statement announces itself, and nothing else changes", () => {
  const announced = announceLines("till.listing.ts", SOURCE);
  const lineOf = (name) => Number(new RegExp(`${name} = .*line: (\\d+)`).exec(announced)[1]);
  const note = /yield \$(note\d+); /g;
  expect(Array.from(announced.matchAll(note), ([, name]) => lineOf(name))).toEqual([3, 4, 6]);
  expect(announced.replace(note, "").slice(0, SOURCE.length)).toBe(SOURCE);
});

async function open(id, variants, knobs = {}) {
  const scenario = await loadScenario(id);
  const setup = completeSetup(scenario, { scenario: id, variants, knobs });
  return { scenario, setup, info: describeScenario(id, scenario) };
}

test("only what a side can call is shown", async () => {
  const shown = chooseFunctions(await open("cache-avalanche", ["none", "mutex"]));
  expect(shown.map(({ name, sides }) => [name, ...sides])).toEqual([
    ["getProduct", 0, 1],
    ["load", 0, 1],
    ["save", 0, 1],
    ["loadOnce", 1],
  ]);
  expect(JSON.stringify(shown)).not.toContain("use.bloom");
});

test("the line that a request waits on is the one that asks the database", async () => {
  const { scenario, setup } = await open("cache-breakdown", ["none"], { rate: 20 });
  const { sim, cast } = new Production(scenario, { ...setup, variant: "none", epochMs: 0 });
  const [{ requests, db }] = cast.exhibits;
  while (db.connections.busy === 0) sim.scheduler.runNext();
  const [{ trail }] = requests.active.values();
  const { file, line } = trail.findLast(({ note }) => note.kind === "line").note;
  const source = readFileSync(`src/actors/shop/${file}.listing.ts`, "utf8").split("\n");
  expect(source[line - 1]).toContain("db.query(id)");
});
