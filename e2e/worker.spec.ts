import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { runHeadless } from "../src/lab/headless";
import { ask, button, playFlatOut, summary, visit } from "./shell-page";
import { serveFolder } from "./support/serve";
import { expect, SITE_FOLDER, test } from "./support/test";

const restarted = (page) => page.getByRole("alert").filter({ hasText: "was restarted" });

/** The sandbox is in the worker's first files; a scenario makes it load more. */
async function expectWorkingLab(page) {
  await ask(page, "PING", "PONG");
  await page.getByRole("link", { name: "Scenarios" }).click();
  await page.getByRole("heading", { name: "I/O threads" }).getByRole("link").click();
  await ask(page, "CONFIG GET io-threads", '"4"');
  await expect(page.getByRole("tabpanel").getByRole("status")).not.toBeEmpty();
}

test("the first reply needs at most 400 kB gzipped", async ({ page, context, site }, info) => {
  const files = new Set();
  context.on("request", (request) => files.add(request.url().slice(site.url.length)));
  await page.goto("./#/sandbox");
  await expect(page.getByRole("tabpanel").getByRole("status")).toBeVisible();
  await page.waitForLoadState("networkidle");
  // Offline, the reply can need nothing beyond what has been counted.
  const loaded = [...files];
  await context.setOffline(true);
  await ask(page, "PING", "PONG");

  const sizes = loaded.map(
    (file) => gzipSync(readFileSync(join(SITE_FOLDER, file || "index.html"))).length,
  );
  expect(files).toContain(page.workers()[0].url().slice(site.url.length));
  const total = sizes.reduce((sum, size) => sum + size);
  info.annotations.push({ type: "gzipped bytes", description: String(total) });
  expect(total).toBeLessThanOrEqual(400_000);
});

test("the worker starts when its code comes from another origin", async ({ page, site }, info) => {
  const html = readFileSync(join(SITE_FOLDER, "index.html"), "utf8");
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath("index.html"), html.replaceAll('="./', `="${site.url}`));
  const host = await serveFolder(info.outputDir);
  await page.goto(`${host.url}#/sandbox`);
  await expectWorkingLab(page);
  await host.close();
});

test("a worker that throws is replaced, and the data survives", async ({ page }) => {
  await visit(page, "sandbox");
  await ask(page, "RPUSH teas oolong matcha", "(integer) 2");
  await page.workers()[0].evaluate(() => {
    setTimeout(() => {
      throw new Error("provoked by the test");
    });
  });
  await expect(restarted(page)).toContainText("provoked by the test");
  await ask(page, "LINDEX teas 1", '"matcha"');
  await button(page, "Dismiss").click();
  await expect(restarted(page)).toBeHidden();
});

test("a worker that stops answering is noticed and replaced", async ({ page }) => {
  await page.clock.install();
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong", "OK");
  await page.workers()[0].evaluate(() => {
    setTimeout(() => {
      for (;;);
    });
  });
  await page.clock.runFor(5000);
  await expect(page.getByRole("alert")).toContainText("busy for several seconds");
  await expect(async () => {
    await page.clock.runFor(4000);
    await expect(restarted(page)).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await ask(page, "GET tea", '"oolong"');
});

test("a worker that cannot load is tried three times, and then on request", async ({
  page,
  context,
}) => {
  let attempts = 0;
  await context.route("**/assets/main-*.js", (route) =>
    ++attempts <= 3 ? route.abort() : route.continue(),
  );
  await page.goto("./#/sandbox");
  await expect(page.getByRole("alert")).toContainText("could not be started");
  expect(attempts).toBe(3);
  await button(page, "Try again").click();
  await ask(page, "PING", "PONG");
});

test("losing the network costs the scenarios, but not the sandbox", async ({ page, context }) => {
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong", "OK");
  await context.route("**/assets/reactor-*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Scenarios" }).click();
  await page.locator("a[href*='scenario/reactor']").first().click();
  await expect(page.getByRole("alert")).toContainText("could not set this up");
  await page.getByRole("link", { name: "Open the sandbox" }).click();
  await ask(page, "GET tea", '"oolong"');
  await expect(restarted(page)).toBeHidden();
});

test("a frozen tab's keys expire, and its worker is left alone", async ({ page, context }) => {
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong PX 1200", "OK");
  const tab = await context.newCDPSession(page);
  await tab.send("Page.setWebLifecycleState", { state: "frozen" });
  await sleep(1500);
  await tab.send("Page.setWebLifecycleState", { state: "active" });
  await ask(page, "GET tea", "(nil)");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a run that is watched, stepped and hurried ends on Node's digest", async ({ page }) => {
  const knobs = { threads: 3, cores: 4, clients: 24, valueSize: 100 };
  const setup = { scenario: "io-threads", variants: ["reads-and-writes"], seed: 7, knobs };
  const { digest } = await runHeadless(setup);

  const query = new URLSearchParams({ variant: "reads-and-writes", seed: 7, ...knobs, t: 400_000 });
  await visit(page, `scenario/io-threads?${query}`);
  for (const name of ["Step forward", "Step back", "Next moment"]) await button(page, name).click();
  await playFlatOut(page);
  await expect(summary(page)).toContainText(`digest ${digest}`);
});
