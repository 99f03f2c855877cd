import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { writeServiceWorker } from "../scripts/offline-plugin";
import { article } from "./lesson-page";
import { ask, button, clock, visit } from "./shell-page";
import { launchFirefox } from "./support/firefox";
import { serveFolder } from "./support/serve";
import { CLASSROOM_HOST, expect, SITE_FOLDER, test } from "./support/test";

const storageBar = (page: Page) => page.getByRole("region", { name: "Storage" });
const expectLua = (page: Page) => ask(page, `EVAL "return _VERSION" 0`, '"Lua 5.1"');
const registration = (page: Page) =>
  page.evaluate(async () => {
    const found = await navigator.serviceWorker.getRegistration();
    return found && { active: found.active?.state, waiting: found.waiting?.state };
  });
const storedAssets = (page: Page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.flatMap(({ url }) => url.split("/assets/").slice(1)).sort();
  });

async function expectLessonInChinese(page: Page, lab: string, id: string) {
  const [, title] = /^title: "?(.+?)"?$/m.exec(
    readFileSync(`src/lessons/course/${id}/zh.md`, "utf8"),
  );
  await page.goto(`${lab}#/lesson/${id}`);
  await button(page, "中文").click();
  await expect(page).toHaveTitle(new RegExp(title));
  await expect(article(page)).toContainText(/\p{Script=Han}{4}/u);
  await expect(clock(page)).not.toBeEmpty();
  await button(page, "English").click();
}

async function expectSharing(page: Page, lab: string) {
  await ask(page, "SET shared sencha", "OK");
  await button(page, "Share").click();
  await button(page, "Copy").click();
  await button(page, "Close").click();
  await page.goto(`${lab}#/open`);
  await page.getByLabel("Or paste a link").press("ControlOrMeta+V");
  await button(page, "Open").click();
  await expect(page.getByText("exactly as the sender saw it")).toBeVisible();
  await ask(page, "GET shared", '"sencha"');
}

async function expectProgressKept(page: Page, lab: string) {
  await page.goto(`${lab}#/lesson/first-steps`);
  await button(page, "Next").click();
  await page.getByRole("link", { name: "Course" }).click();
  const stop = page
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading", { name: "First steps" }) });
  await expect(stop).toContainText("2 of");
  await page.reload();
  await expect(stop).toContainText("2 of");
}

/** As after a build in which everything changed: no asset keeps its address. */
async function deployNextVersion(folder: string) {
  renameSync(join(folder, "assets"), join(folder, "next"));
  mkdirSync(join(folder, "assets"));
  renameSync(join(folder, "next"), join(folder, "assets/next"));
  const html = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(join(folder, "index.html"), html.replaceAll("./assets/", "./assets/next/"));
  await writeServiceWorker(folder);
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit stores the site, and an update leaves open tabs whole", async ({
    page,
    context,
  }, info) => {
    test.slow();
    const folder = info.outputPath("site");
    cpSync(SITE_FOLDER, folder, { recursive: true });
    const assets = readdirSync(join(folder, "assets")).sort();
    // As GitHub Pages does.
    const site = await serveFolder(folder, 0, "max-age=600");
    const stored = { timeout: 45_000, intervals: [100] };
    const newer = await context.newPage();
    try {
      await page.goto(`${site.url}#/sandbox`);
      await expect(storageBar(page)).toContainText("Saved");
      expect(await registration(page)).toBeUndefined();
      await ask(page, "SET tea oolong", "OK");
      await expect.poll(() => registration(page), stored).toEqual({ active: "activated" });
      expect(await storedAssets(page)).toEqual(assets);

      await deployNextVersion(folder);
      await newer.goto(`${site.url}#/scenario/reactor`);
      await ask(newer, "PING", "PONG");
      expect(newer.workers()[0].url()).toContain("/assets/next/");
      await expect.poll(() => registration(newer), stored).toMatchObject({ waiting: "installed" });
    } finally {
      await site.close();
    }

    // Neither tab has loaded any of this yet, and the server has gone.
    await expectLua(newer);
    await page.bringToFront();
    await expectLua(page);
    await expectLessonInChinese(page, site.url, "cluster-failover");

    const [worker] = context.serviceWorkers().slice(-1);
    await Promise.all([page.close(), newer.close()]);
    await expect.poll(() => worker.evaluate("serviceWorker.state")).toBe("activated");
    const later = await context.newPage();
    await later.goto(`${site.url}?from=mail#/sandbox`);
    await ask(later, "GET tea", '"oolong"');
    await later.getByRole("link", { name: "Redis Lab" }).click();
    await expect(later.getByText("it works with no network")).toBeVisible();
    expect(await storedAssets(later)).toEqual(assets.map((name) => `next/${name}`));
  });
});

test("a visitor who only reads has the site stored too, and a refusal harms nothing", async ({
  page,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => {
      window.asked = true;
      return Promise.reject(new DOMException("Denied", "SecurityError"));
    };
  });
  await visit(page, "lesson/first-steps");
  await page.clock.fastForward(5000);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await page.getByRole("link", { name: "Redis Lab" }).click();
  await expect(page.getByRole("link", { name: "Download the lab as one file" })).toBeVisible();
  await expect(page.getByText("it works with no network")).toBeHidden();
  await visit(page, "sandbox");
  await ask(page, "PING", "PONG");
});

test("the single file works from disk, with nothing beside it", async ({ page, context }, info) => {
  cpSync(join(SITE_FOLDER, "redis-lab.html"), info.outputPath("我的 lab.html"));
  const file = pathToFileURL(info.outputPath("我的 lab.html")).href;
  const requests = new Set();
  context.on("request", (request) => requests.add(request.url()));
  await page.goto(`${file}#/sandbox`);
  await expectLua(page);
  await expectSharing(page, file);
  await expectLessonInChinese(page, file, "io-threads");
  await expectProgressKept(page, file);
  await page.goto(`${file}#/sandbox`);
  await ask(page, "GET shared", '"sencha"');
  expect([...requests].filter((url) => !url.startsWith("blob:"))).toEqual([file]);
});

test("Firefox runs Lua from the single file, and keeps what it wrote", async () => {
  await using firefox = await launchFirefox();
  const page = await firefox.newPage();
  const run = async (command: string, reply: string) => {
    await page.waitForSelector("::-p-text(Saved)");
    await page.type("[aria-label='Redis console']", `${command}\n`);
    await expect.poll(() => page.$eval("[role=log]", (log) => log.textContent)).toContain(reply);
  };
  await page.goto(`${pathToFileURL(join(SITE_FOLDER, "redis-lab.html")).href}#/sandbox`);
  await run(`EVAL "return redis.call('INCRBY','n',6*7)" 0`, "(integer) 42");
  await page.reload();
  await run("INCR n", "(integer) 43");
});

test("on plain http everything is kept, and two tabs never overwrite each other", async ({
  page,
  context,
  site,
}) => {
  const lab = site.url.replace("127.0.0.1", CLASSROOM_HOST);
  await page.goto(`${lab}#/sandbox`);
  expect(
    await page.evaluate(() =>
      ["locks", "serviceWorker", "clipboard"].filter((api) => api in navigator),
    ),
  ).toEqual([]);
  await ask(page, "SET tea oolong", "OK");

  const second = await context.newPage();
  await second.goto(`${lab}#/sandbox`);
  await ask(second, "SET tea matcha GET", '"oolong"');
  await page.bringToFront();
  await expect(storageBar(page)).toContainText("Another tab");
  await ask(page, "SET tea stale", "OK");
  await button(page, "Take over").click();
  await expect(storageBar(page)).toContainText("Saved");
  await ask(page, "SET tea puer GET", '"matcha"');
  await second.bringToFront();
  await expect(storageBar(second)).toContainText("Another tab");
  await ask(second, "SET tea stale", "OK");
  await second.reload();
  await ask(second, "GET tea", '"puer"');

  await expectSharing(second, lab);
  await expectProgressKept(second, lab);
});
