import type { Page } from "@playwright/test";
import { mean } from "d3-array";
import { serveFolder } from "../e2e/support/serve";
import { GENERAL_PANELS } from "../src/common/panels";
import { SITE_FOLDER, withBrowser, withPage } from "./browser";
import { type Frames, prepareToTime, timeFrames } from "./frames";
import { formatRatio, startTable } from "./table";

const SMALL = 10_000;
const LARGE = 1_000_000;
const COMMANDS_TYPED = 6;
/** For the garbage of filling to be collected. */
const SETTLING_MS = 2000;
const BETWEEN_COMMANDS_MS = 250;

interface Data {
  readonly fill: (size: number) => string;
  /** What is typed while the frames are timed. `n` is an element that exists. */
  readonly use: (n: number) => string;
  readonly panels: readonly string[];
}

const script = (call: string) => (size: number) =>
  `EVAL "for i = 1, ${size} do redis.call(${call}) end" 0`;
const READ_VALUES = ["keys", "inspector", "memory"];

const DATA: Readonly<Record<string, Data>> = {
  keys: {
    fill: (size) => `DEBUG POPULATE ${size}`,
    use: (n) => `SET key:${n} changed EX 100`,
    panels: GENERAL_PANELS,
  },
  "keys with a TTL": {
    fill: script("'SET', 'user:' .. i, i, 'EX', 1000 + i % 5000"),
    use: (n) => `GET user:${n}`,
    panels: ["keys", "memory", "expiry", "eviction"],
  },
  hash: {
    fill: script("'HSET', 'big', 'f' .. i, i"),
    use: (n) => `HSET big f${n} changed`,
    panels: GENERAL_PANELS,
  },
  set: {
    fill: script("'SADD', 'big', 'm' .. i"),
    use: (n) => `SREM big m${n}`,
    panels: READ_VALUES,
  },
  "sorted set": {
    fill: script("'ZADD', 'big', i, 'm' .. i"),
    use: (n) => `ZADD big ${n}.5 new${n}`,
    panels: READ_VALUES,
  },
  list: {
    fill: script("'RPUSH', 'big', 'e' .. i"),
    use: (n) => `LSET big ${n} changed`,
    panels: READ_VALUES,
  },
  stream: {
    fill: script("'XADD', 'big', i, 'f', i"),
    use: (n) => `XDEL big ${n}`,
    panels: READ_VALUES,
  },
};

async function enter(page: Page, command: string): Promise<void> {
  await page.keyboard.insertText(command);
  await page.keyboard.press("Enter");
}

/** Fills a new sandbox, and then types into it with each panel open in turn. */
async function timePanels(page: Page, url: string, data: Data, size: number): Promise<Frames[]> {
  page.setDefaultTimeout(120_000);
  await prepareToTime(page);
  await page.goto(`${url}#/sandbox?panel=log`);
  const input = page.getByRole("textbox", { name: "Redis console" });
  await input.focus();
  await enter(page, 'CONFIG SET appendonly no save "" maxmemory 1gb maxmemory-policy allkeys-lru');
  await enter(page, data.fill(size));
  await enter(page, "INCRBY filled 4200");
  await page.getByRole("log").getByText("(integer) 4200").waitFor({ state: "attached" });

  await page.waitForTimeout(SETTLING_MS);

  const timed: Frames[] = [];
  let typed = 0;
  const type = async (): Promise<void> => {
    await enter(page, data.use(1 + ((++typed * 104_729) % (size - 1))));
    await page.waitForTimeout(BETWEEN_COMMANDS_MS);
  };
  for (const panel of data.panels) {
    await page.goto(`${url}#/sandbox?panel=${panel}`);
    await input.focus();
    await type();
    await page.locator(`[data-panel="${panel}"] [role=status]`).first().waitFor();
    const frames = await timeFrames(page, async () => {
      for (let count = 0; count < COMMANDS_TYPED; count++) await type();
    });
    timed.push(frames);
  }
  return timed;
}

/** Each general panel over a million keys or elements, beside the same over ten thousand. */
export async function benchmarkPanels(pattern: RegExp): Promise<void> {
  const site = await serveFolder(SITE_FOLDER);
  await withBrowser(async (browser) => {
    console.log(`\nPanels over a million, in Chromium ${browser.version()}\n`);
    const printRow = startTable([
      ...["Data and panel", "Frames a second", "On time", "Worker (ms)", "Over 10,000's"],
    ]);
    for (const [name, all] of Object.entries(DATA)) {
      const data = {
        ...all,
        panels: all.panels.filter((panel) => pattern.test(`${name}, ${panel}`)),
      };
      if (data.panels.length === 0) continue;
      const small = await withPage(browser, (page) => timePanels(page, site.url, data, SMALL));
      const large = await withPage(browser, (page) => timePanels(page, site.url, data, LARGE));
      for (const [index, { perSecond, onTime, waitsMs }] of large.entries()) {
        const [cost = NaN, smallCost = NaN] = [mean(waitsMs), mean(small[index].waitsMs)];
        printRow([
          `${name}, ${data.panels[index]}`,
          perSecond.toFixed(1),
          `${(100 * onTime).toFixed(1)}%`,
          cost.toFixed(2),
          formatRatio(cost / smallCost),
        ]);
      }
    }
  }).finally(() => site.close());
}
