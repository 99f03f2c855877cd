import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { hasRealRedis, startRealRedis } from "../test/support/real-redis";
import { ask, button, transcript, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const dialog = (page: Page) => page.locator("dialog");
const SET_A = "*3\r\n$3\r\nSET\r\n$1\r\na\r\n$3\r\nnew\r\n";

/** Writes a file of this test's own, and gives its path. */
function file(name: string, content: string | Uint8Array) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

function aofFolder(increment: string) {
  file("log/appendonly.aof.1.incr.aof", increment);
  file("log/.DS_Store", "\0");
  return dirname(
    file("log/appendonly.aof.manifest", "file appendonly.aof.1.incr.aof seq 1 type i\n"),
  );
}

async function pick(page: Page, path: string, choice = "Choose files…") {
  await button(page, "Open").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, choice).click(),
  ]);
  await chooser.setFiles(path);
}

/** As from the desktop, so that the browser's own default applies if the page lets it. */
async function drop(page: Page, path: string) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 300, data });
  }
}

async function answer(page: Page, name: string) {
  await dialog(page).getByRole("button", { name, exact: true }).click();
  await expect(dialog(page)).toHaveCount(0);
}

async function download(page: Page, choice: string) {
  await button(page, "Download").click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, choice).click()]);
  return file(`downloads/${saved.suggestedFilename()}`, readFileSync(await saved.path()));
}

test.beforeEach(async ({ page }) => {
  await visit(page, "sandbox");
  await ask(page, "SET a old", "OK");
});

test("a picked file asks first, can be declined, outlives a reload and can be undone", async ({
  page,
}) => {
  const path = file("<b>notes.txt", "\ufeffSET a new\r\nSHUTDOWN\r\nSELECT 3\r\nSET b 1 EX 1000");
  await pick(page, path);
  await expect(dialog(page)).toContainText("<b>notes.txt");
  await expect(dialog(page).getByRole("row")).toHaveText([/Keys/, "db010", "db311", "In all21"]);
  await expect(dialog(page).getByRole("listitem")).toContainText("Line 2SHUTDOWN");
  await expect(button(page, "Cancel")).toBeFocused();
  await expectAccessible(page, "dialog");
  await page.keyboard.press("Escape");
  await expect(button(page, "Open")).toBeFocused();
  await ask(page, "GET a", '"old"');

  await pick(page, path);
  await answer(page, "Replace the data");
  await page.reload();
  await ask(page, "MGET a", '"new"');
  await button(page, "Undo import").click();
  await expect(button(page, "Redo")).toBeEnabled();
  await ask(page, "GETRANGE a 0 -1", '"old"');
});

test("a dropped folder with a torn log loads only by choice", async ({ page }) => {
  await drop(page, aofFolder(`${SET_A}*2\r\n$3\r\nDEL`));
  await expect(dialog(page)).toContainText(`incr.aof is whole up to byte ${SET_A.length}`);
  await answer(page, "Load the whole part");
  await ask(page, "GET a", '"new"');
});

test("a folder can be picked, and a drop outside the sandbox is turned down", async ({ page }) => {
  await pick(page, aofFolder(SET_A), "Choose a folder…");
  await expect(dialog(page)).toContainText("Multi-part append-only file");
  await answer(page, "Replace the data");
  await page.getByRole("link", { name: "Scenarios" }).click();
  await expect(page.getByRole("heading", { name: "Scenarios", level: 2 })).toBeVisible();
  await page.evaluate(() =>
    addEventListener("dragover", (event) => (document.title = `${event.defaultPrevented}`)),
  );
  await drop(page, file("commands.txt", "SET a dropped"));
  await expect(page).toHaveTitle("true");
  await visit(page, "sandbox");
  await ask(page, "GET a", '"new"');
  await expect(dialog(page)).toHaveCount(0);
});

test("a refusal names its cause, and leaves the data", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const huge = file("huge.rdb", "REDIS0010");
  truncateSync(huge, 300 * 1024 * 1024);
  for (const [path, cause] of [
    [huge, "That is 300 MB, and the lab opens at most 256 MB."],
    [file("cut.rdb", "REDIS0010\x00\x01a"), "it ends at byte 12"],
    [
      file("curly.txt", "SET a new\nSET b “<i>x</i>”"),
      /Line 2 has a curly quote.*SET b “<i>x<\/i>”/,
    ],
  ] as const) {
    await drop(page, path);
    await expect(dialog(page)).toContainText(cause);
    await expectAccessible(page, "dialog");
    await answer(page, "Close");
  }
  await ask(page, "GET a", '"old"');

  await page.evaluate(() => localStorage.setItem("redis-lab:language", "zh"));
  await page.reload();
  await expect(button(page, "打开")).toBeVisible();
  await drop(page, file("gbk.txt", Buffer.from("SET a \xc4\xe3", "latin1")));
  await expect(dialog(page)).toContainText("第 1 行不是 UTF-8");
});

test("a long read shows progress, and Cancel ends its worker", async ({ page }) => {
  await drop(page, file("long.txt", "INCR a\n".repeat(5_000_000)));
  await expect(dialog(page).getByRole("progressbar")).toHaveAttribute("value", /^0\./);
  await answer(page, "Cancel");
  await expect.poll(() => page.workers().length).toBe(1);
  await ask(page, "GET a", '"old"');
});

test("both downloads load in real Redis and in the lab, with the same digest", async ({ page }) => {
  test.skip(!hasRealRedis(), "Redis 7.0 is not installed");
  await ask(page, "ZADD scores 1.5 ada", "1");
  await ask(page, "XADD events 7-1 kind click", '"7-1"');
  await ask(page, "SET timed 1 EX 1000", "OK");
  await ask(page, "DEBUG DIGEST", "");
  await expect(transcript(page)).toContainText(/[\da-f]{40}/);
  const [digest] = /[\da-f]{40}/.exec(await transcript(page).innerText());

  const [rdb, zip] = [await download(page, "dump.rdb"), await download(page, "AOF folder (zip)")];
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip))))
    file(join("unzipped", path), bytes);
  for (const config of [
    { dir: dirname(rdb) },
    { dir: test.info().outputPath("unzipped"), appendonly: "yes" },
  ]) {
    const redis = await startRealRedis({ ...config, "enable-debug-command": "yes" });
    try {
      expect(`${execFileSync("redis-cli", ["-p", `${redis.port}`, "DEBUG", "DIGEST"])}`).toBe(
        `${digest}\n`,
      );
    } finally {
      await redis.stop();
    }
  }
  for (const path of [rdb, zip]) {
    await ask(page, "FLUSHALL", "OK");
    await pick(page, path);
    await answer(page, "Load");
    await ask(page, "DEBUG DIGEST", digest);
  }
});
