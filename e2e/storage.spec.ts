import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { ask, button, type, visit } from "./shell-page";
import { expect, test } from "./support/test";

const bar = (page) => page.getByRole("region", { name: "Storage" });
const SAVED = "Every write is in this browser";

async function newTab(context) {
  const page = await context.newPage();
  await visit(page, "sandbox");
  return page;
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const files = unzipSync(readFileSync(await file.path()));
  return { names: Object.keys(files), text: Buffer.concat(Object.values(files)).toString() };
}

test("a write survives a reload in the instant that its reply appears", async ({ page }) => {
  await visit(page, "sandbox");
  for (let count = 1; count <= 4; count++) {
    await page.getByRole("log").evaluate((log, reply) => {
      const reloadOnReply = () => log.textContent.includes(reply) && location.reload();
      new MutationObserver(reloadOnReply).observe(log, { subtree: true, childList: true });
    }, `(integer) ${count}`);
    await Promise.all([page.waitForEvent("load"), type(page, "INCR visits")]);
    await expect(bar(page)).toContainText(SAVED);
  }
  await ask(page, "GET visits", '"4"');
});

test("a closed tab keeps its data, its settings and its undo", async ({ page, context }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await visit(page, "sandbox");
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await ask(page, "SET tea oolong", "OK");
  await page.waitForFunction(() => window.askedToPersist);
  await ask(page, "FLUSHALL", "OK");
  await ask(page, "CONFIG SET appendonly no", "OK");
  await page.close();

  const next = await newTab(context);
  await expect(bar(next)).toContainText("Snapshots only");
  await button(next, "Undo FLUSHALL").click();
  await ask(next, "APPEND tea !", "(integer) 7");
  await expect(bar(next)).toContainText("Unsaved changes");
  await button(next, "Turn the AOF on").click();
  await expect(bar(next)).toContainText(SAVED);
  await button(next, "Reset").click();
  await ask(next, "DBSIZE", "(integer) 0");
  await button(next, "Undo Reset").click();
  await ask(next, "GET tea", '"oolong!"');
});

test("a second tab works in memory until it takes over", async ({ page, context }) => {
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong", "OK");
  const second = await newTab(context);
  await expect(bar(second)).toContainText("Another tab");
  await ask(second, "SET tea unsaved GET", '"oolong"');
  await page.bringToFront();
  await ask(page, "SET tea matcha GET", '"oolong"');

  await second.bringToFront();
  await button(second, "Take over").click();
  await expect(bar(second)).toContainText(SAVED);
  await ask(second, "SET tea puer GET", '"matcha"');
  await page.bringToFront();
  await expect(bar(page)).toContainText("Another tab");
  await ask(page, "SET tea stale", "OK");
  await second.bringToFront();
  await second.reload();
  await ask(second, "GET tea", '"puer"');
});

test("a tab whose worker hangs can be taken over too", async ({ page, context }) => {
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong", "OK");
  await page.workers()[0].evaluate(() => {
    const until = Date.now() + 7000;
    setTimeout(() => {
      while (Date.now() < until);
    }, 300);
  });
  const second = await newTab(context);
  await button(second, "Take over").click();
  await expect(bar(second)).toContainText(SAVED);
  await ask(second, "SET tea matcha GET", '"oolong"');
  await page.bringToFront();
  await expect(bar(page)).toContainText("Another tab");
});

test("full storage keeps the last good save, and saves again when there is room", async ({
  page,
  context,
  site,
}) => {
  const { origin } = new URL(site.url);
  const browser = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  // Random, because the browser compresses what it stores.
  const fill = async () => {
    await page.getByRole("textbox", { name: "Redis console" }).evaluate(
      (input, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      `SET big ${randomBytes(200_000).toString("hex")}\nSET tea matcha\n`,
    );
    await expect(bar(page)).toContainText("Storage is full");
    await ask(page, "GET tea", '"matcha"');
  };
  await setQuota(200_000);
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong", "OK");
  await fill();
  expect((await download(page, "Download the data")).text).toContain("matcha");
  await page.reload();
  await ask(page, "GET tea", '"oolong"');

  await fill();
  await setQuota(undefined);
  await expect(bar(page)).toContainText(SAVED);
  await page.reload();
  await ask(page, "STRLEN big", "(integer) 400000");
});

test("blocked storage leaves a working lab, and a download", async ({ page, context }) => {
  await context.route("**/assets/main-*.js", async (route) => {
    const refuse = `IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };`;
    const response = await route.fetch();
    await route.fulfill({ response, body: refuse + (await response.text()) });
  });
  await visit(page, "sandbox");
  await expect(bar(page)).toContainText("Storage is blocked");
  await ask(page, "SET tea oolong", "OK");
  await ask(page, "FLUSHALL", "OK");
  await button(page, "Undo FLUSHALL").click();
  await ask(page, "GET tea", '"oolong"');
  const { names, text } = await download(page, "Download the data");
  expect(names).toContain("dump.rdb");
  expect(text).toContain("oolong");
});

test("storage that is cleared mid-run is noticed, and filled again", async ({
  page,
  context,
  site,
}) => {
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong", "OK");
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await expect(bar(page)).toContainText("closed or cleared");
  await button(page, "Try again").click();
  await expect(bar(page)).toContainText(SAVED);
  await page.reload();
  await ask(page, "GET tea", '"oolong"');
});

test("data in an unknown format is set aside for download", async ({ page }) => {
  await page.goto("./#/scenarios");
  await page.evaluate(async () => {
    const request = indexedDB.open("redis-lab-sandbox-1", 9);
    request.onupgradeneeded = () => request.result.createObjectStore("future").put("oolong", "tea");
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  });
  await visit(page, "sandbox");
  await expect(bar(page)).toContainText("could not be read");
  expect((await download(page, "Download it")).text).toContain("oolong");
  await button(page, "Delete it…").click();
  await button(page, "Delete it for good").click();
  await expect(bar(page)).not.toContainText("could not be read");
  await expect(bar(page)).toContainText(SAVED);
});

test("a maxmemory too small for any key says why, and can be undone", async ({ page }) => {
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong", "OK");
  await ask(page, "CONFIG SET maxmemory 100kb maxmemory-policy allkeys-lru", "OK");
  await ask(page, "SET milk oat", "CONFIG SET maxmemory 0 lifts the limit");
  await ask(page, "EXISTS tea", "(integer) 0");
  await button(page, "Undo maxmemory").click();
  await expect(button(page, "Redo")).toBeVisible();
  await ask(page, "APPEND tea !", "(integer) 7");
});
