import type { Browser, Page } from "@playwright/test";
import react from "@vitejs/plugin-react";
import { median, sum } from "d3-array";
import { SITE_FOLDER, withBrowser, withPage } from "./browser";
import { withBundle } from "./bundle";
import { serveSlowly } from "./slow-link";
import { formatRatio, startTable } from "./table";
import { judged } from "./targets";

const ROUNDS = 3;
const CPU_SLOWDOWN = 4;
const MOST_BYTES = 400_000;
const MOST_RATIO = 2;

/** Notes when each text is first drawn. As text, since tsx rewrites named functions. */
const WATCH = `
  window.drawnAt = async (pattern) => {
    do {
      await new Promise(requestAnimationFrame);
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
    } while (!pattern.test(document.querySelector("[data-look], .xterm-rows")?.textContent));
    return performance.now();
  };
  window.prompted = drawnAt(/6379>/);
  window.answered = drawnAt(/PONG/);
  window.pictured = new Promise((resolve) => {
    const look = () => document.querySelector("[data-panel] [role=status]")
      ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
  });`;

interface Arrival {
  readonly ms: number;
  readonly bytes: number;
}

interface Wait {
  readonly name: string;
  readonly folder: string;
  readonly hash: string;
  /** Gives the time since the page was asked for. */
  readonly until: (page: Page) => Promise<number>;
}

const prompt = (page: Page): Promise<number> => page.evaluate("prompted");

async function firstReply(page: Page): Promise<number> {
  await prompt(page);
  await page.focus("textarea");
  await page.keyboard.insertText("PING");
  await page.keyboard.press("Enter");
  return page.evaluate("answered");
}

async function firstPicture(page: Page): Promise<number> {
  return page.evaluate("pictured");
}

async function visit(browser: Browser, { folder, hash, until }: Wait): Promise<Arrival> {
  const site = await serveSlowly(folder);
  try {
    return await withPage(browser, async (page) => {
      const tab = await page.context().newCDPSession(page);
      await tab.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
      await page.addInitScript(WATCH);
      await page.goto(site.url + hash, { waitUntil: "commit" });
      const ms = await until(page);
      const endMs = ms + (await page.evaluate(() => performance.timeOrigin));
      return { ms, bytes: sum(site.sent, ({ atMs, bytes }) => (atMs <= endMs ? bytes : 0)) };
    });
  } finally {
    await site.close();
  }
}

async function timeWaits(browser: Browser, bare: string): Promise<void> {
  const sandbox = { folder: SITE_FOLDER, hash: "#/sandbox" };
  const waits: readonly (Wait & { mostRatio?: number; mostBytes?: number })[] = [
    { name: "React and xterm alone: the prompt", folder: bare, hash: "", until: prompt },
    { name: "The sandbox: the prompt", ...sandbox, until: prompt, mostRatio: MOST_RATIO },
    { name: "The sandbox: the first reply", ...sandbox, until: firstReply, mostBytes: MOST_BYTES },
    {
      name: "A scenario: the first picture",
      folder: SITE_FOLDER,
      hash: "#/scenario/cache-breakdown",
      until: firstPicture,
    },
  ];
  console.log(`\nA first visit, at 1.6 Mbit/s with the page's CPU slowed ${CPU_SLOWDOWN}x\n`);
  const printRow = startTable(["Until", "Gzipped (kB)", "Time (ms)", "Over React and xterm"]);
  let bareMs: number | undefined;
  for (const { mostRatio = Infinity, mostBytes = Infinity, ...wait } of waits) {
    const arrivals: Arrival[] = [];
    for (let round = 0; round < ROUNDS; round++) arrivals.push(await visit(browser, wait));
    const ms = median(arrivals, (arrival) => arrival.ms) ?? NaN;
    const bytes = Math.max(...arrivals.map((arrival) => arrival.bytes));
    bareMs ??= ms;
    printRow([
      wait.name,
      judged((bytes / 1000).toFixed(0), bytes <= mostBytes),
      ms.toFixed(0),
      judged(formatRatio(ms / bareMs), ms <= mostRatio * bareMs),
    ]);
  }
}

/** The lab's start on a slow link and a slow CPU, beside a page of only React and xterm. */
export function benchmarkStart(): Promise<void> {
  return withBundle({ root: "bench/fixtures", plugins: [react()] }, (bare) =>
    withBrowser((browser) => timeWaits(browser, bare)),
  );
}
