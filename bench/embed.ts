import { gzipSync } from "node:zlib";
import type { CDPSession, Page } from "@playwright/test";
import { mean, median, sum } from "d3-array";
import { serveBlog } from "../e2e/support/blog";
import { serveFolder } from "../e2e/support/serve";
import type { RedisLabElement } from "../src/embed/api";
import { SITE_FOLDER, withBrowser, withPage } from "./browser";
import { prepareToTime, timeFrames } from "./frames";
import { startTable } from "./table";
import { judged, judgedOnTime } from "./targets";

const SCENARIOS = [
  ...["reactor", "io-threads", "pipelining", "rehash", "expiry"],
  ...["eviction", "cache-breakdown", "replication", "cluster-slots"],
];
/** In pixels a second. Figures start during the slower, and wait out the faster. */
const SWEEPING = 1200;
const CREEPING = 300;
const SETTLING_MS = 5000;
/** Workers that have just stopped go on working in short bursts for about this long. */
const WINDING_DOWN_MS = 35_000;
const MEASURED_SECONDS = 10;
const MOST_KB = 10;

/** A sandbox and nine scenarios, with two empty screens above and below them. */
function articleHtml(site: string, attributes: string): string {
  const gap = '<div style="height: 200vh"></div>';
  const figures = [
    "<redis-lab>redis> SET greeting hello</redis-lab>",
    ...SCENARIOS.map((id) => `<redis-lab scenario="${id}" ${attributes}></redis-lab>`),
  ];
  return `<script type="module" src="${site}embed.js"></script>
    <script>ready = 0; addEventListener("redis-lab-ready", () => ready++)</script>
    ${gap}${figures.join("<p>Some words.</p>")}${gap}`;
}

interface Bench {
  readonly page: Page;
  readonly browser: CDPSession;
  /** Opens the article, with these attributes on each scenario. */
  readonly open: (attributes?: string) => Promise<unknown>;
}

/** As text, since tsx rewrites named functions. */
const scrollThrough = (pixelsASecond: number): string => `new Promise((resolve) => {
  const start = performance.now();
  const move = (now) => {
    const top = ((now - start) * ${pixelsASecond}) / 1000;
    scrollTo(0, top);
    if (top < document.body.scrollHeight - innerHeight) requestAnimationFrame(move);
    else resolve();
  };
  requestAnimationFrame(move);
})`;

async function startEveryFigure(page: Page): Promise<void> {
  for (const [index, figure] of (await page.locator("redis-lab").all()).entries()) {
    await figure.scrollIntoViewIfNeeded();
    await page.waitForFunction(`ready > ${index}`);
  }
}

/** The page's process holds its workers too. */
async function rendererSeconds(browser: CDPSession): Promise<number> {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  return sum(processInfo, ({ type, cpuTime }) => (type === "renderer" ? cpuTime : 0));
}

async function weigh({ page, open }: Bench): Promise<void> {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (!response.request().isNavigationRequest()) bodies.push(response.body());
  });
  await open();
  const kB = sum(await Promise.all(bodies), (body) => gzipSync(body).length) / 1000;
  console.log(`Before a figure is in view: ${judged(kB.toFixed(1), kB < MOST_KB)} kB gzipped\n`);
}

async function timeScrolling({ page, open }: Bench): Promise<void> {
  const printRow = startTable(["Scrolling", "Frames a second", "On time", "Longest frame (ms)"]);
  const scroll = async (name: string, speed: number): Promise<void> => {
    const frames = await timeFrames(page, () => page.evaluate(scrollThrough(speed)));
    printRow([
      name,
      frames.perSecond.toFixed(1),
      judgedOnTime(frames),
      frames.longestMs.toFixed(0),
    ]);
  };
  await prepareToTime(page);
  for (const [name, attributes] of Object.entries({ paused: "", playing: "autoplay" })) {
    await open(attributes);
    await scroll(`${name}, swept past`, SWEEPING);
    await open(attributes);
    await scroll(`${name}, starting as they creep in`, CREEPING);
    await startEveryFigure(page);
    await scroll(`${name}, all started`, SWEEPING);
  }
  console.log();
}

/** No frames are recorded here, since recording them keeps the page awake. */
async function timeRest({ page, browser, open }: Bench): Promise<void> {
  const printRow = startTable(["CPU, % of a core", "Median second", "Mean"]);
  const measure = async (name: string, { isIdle } = { isIdle: true }): Promise<void> => {
    await page.waitForTimeout(SETTLING_MS);
    const percents: number[] = [];
    for (let before = await rendererSeconds(browser); percents.length < MEASURED_SECONDS;) {
      await page.waitForTimeout(1000);
      const after = await rendererSeconds(browser);
      percents.push(100 * (after - before));
      before = after;
    }
    const usual = median(percents) ?? NaN;
    const cell = judged(usual.toFixed(1), !isIdle || usual === 0);
    printRow([name, cell, (mean(percents) ?? NaN).toFixed(1)]);
  };
  const figures = page.locator("redis-lab");
  await open();
  await measure("none started");
  await startEveryFigure(page);
  await page.waitForTimeout(WINDING_DOWN_MS);
  await measure("paused, in view");
  await figures.first().scrollIntoViewIfNeeded();
  await measure("an idle console, in view");
  await figures.first().evaluate((lab) => (lab as RedisLabElement).run("SET brief 1 EX 600"));
  await measure("a countdown, in view", { isIdle: false });
  await figures.first().evaluate((lab) => lab.setAttribute("scenario", "sandbox-cluster"));
  await page.waitForFunction(`ready > ${await figures.count()}`);
  await measure("an idle cluster, in view");

  await open("autoplay");
  await startEveryFigure(page);
  await measure("playing, in view", { isIdle: false });
  await page.evaluate("scrollTo(0, 0)");
  await measure("just scrolled out of view", { isIdle: false });
  await page.waitForTimeout(WINDING_DOWN_MS);
  await measure("playing, out of view");
}

const PARTS = { size: weigh, scroll: timeScrolling, cpu: timeRest };

/** What ten figures cost the page that they are in. */
export async function benchmarkEmbed(pattern: RegExp): Promise<void> {
  const site = await serveFolder(SITE_FOLDER);
  const blog = await serveBlog();
  await withBrowser(async (browser) => {
    console.log(`\nA page of ten figures, in Chromium ${browser.version()}\n`);
    const session = await browser.newBrowserCDPSession();
    for (const [name, part] of Object.entries(PARTS)) {
      if (!pattern.test(name)) continue;
      await withPage(browser, (page) => {
        const open = async (attributes = ""): Promise<unknown> =>
          page.goto(await blog.publish(articleHtml(site.url, attributes)), {
            waitUntil: "networkidle",
          });
        return part({ page, browser: session, open });
      });
    }
  }).finally(() => Promise.all([blog.close(), site.close()]));
}
