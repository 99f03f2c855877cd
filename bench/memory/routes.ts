import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { scenarioIds } from "../../src/scenarios/registry";
import { startTable } from "../table";
import { measurePage, type PageMemory } from "./page-memory";
import { formatMegabytes, judgedGrowth } from "./verdict";

const CHANGES = 200;
const LAPS = 8;
const OTHER_PAGES = ["", "course", "scenarios", "glossary", "search?q=expire", "editor", "class"];

/** An even sample of a list. */
function spread(ids: readonly string[], count: number): string[] {
  return Array.from({ length: count }, (_, i) => ids[Math.floor((i * ids.length) / count)]);
}

/** The same routes each time, since code that has been fetched stays. It ends where it is measured. */
function lap(): string[] {
  const lessons = readdirSync("src/lessons/course", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `lesson/${name}`);
  const kinds = [
    spread(scenarioIds, 9).map((id) => `scenario/${id}`),
    spread(lessons, 7),
    [...OTHER_PAGES, "sandbox?topology=cluster"],
  ];
  const mixed = kinds[0].flatMap((_, index) => kinds.flatMap((routes) => routes.at(index) ?? []));
  return [...mixed, "sandbox"];
}

async function changeRoute(page: Page, route: string): Promise<void> {
  // As a link does. Playwright's own navigation would not tell a reload from a change of route.
  await page.evaluate(`new Promise((drawn) => {
    addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(drawn)), { once: true });
    location.hash = ${JSON.stringify(`#/${route}`)};
  })`);
  await page.waitForFunction(
    `document.querySelector("h1, h2") && !document.body.textContent.includes("Starting…")`,
  );
  if (!route.startsWith("scenario/")) return;
  await page
    .getByRole("group", { name: "Time controls" })
    .getByRole("button", { name: "Play" })
    .click();
  await page.waitForTimeout(100);
}

export async function changeRoutes(page: Page, url: string): Promise<void> {
  console.log(`\n${CHANGES} changes of route, after two laps that fetch and compile the code\n`);
  const routes = lap();
  const readings: PageMemory[] = [];
  await page.goto(`${url}#/sandbox`);
  for (let laps = -1; laps <= LAPS; laps++) {
    for (const route of routes) await changeRoute(page, route);
    if (laps >= 0) readings.push(await measurePage(page));
  }
  const printRow = startTable(["Measure", "Before", "After 100", "After 200", "Growth"]);
  const measures: [string, keyof PageMemory, (value: number) => string][] = [
    ["Page heap, MB", "pageBytes", formatMegabytes],
    ["Worker heap, MB", "workerBytes", formatMegabytes],
    ["DOM nodes", "nodes", String],
    ["Event listeners", "listeners", String],
    ["Live workers", "workers", String],
  ];
  for (const [name, key, format] of measures) {
    const values = readings.map((reading) => reading[key]);
    const shown = [0, LAPS / 2, LAPS].map((laps) => format(values[laps]));
    printRow([name, ...shown, judgedGrowth(values)]);
  }
}
