import assert from "node:assert";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { momentHref, readMomentLink } from "../src/ui/share/links";
import { article, panel } from "./lesson-page";
import { ask, button, clock, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { launchFirefox } from "./support/firefox";
import { expect, test } from "./support/test";

const SAME = "exactly as the sender saw it";
const dialog = (page: Page) => page.getByRole("dialog", { name: "Share" });
const linkField = (page: Page) => dialog(page).getByRole("textbox", { name: "Link" });
const fixture = (name: string) =>
  readMomentLink(readFileSync(`test/fixtures/shared/${name}`, "utf8")).value;

/** In every database of the page. */
function storedRecords(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    let count = 0;
    for (const { name = "" } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        count += await result(database.transaction(store).objectStore(store).count());
      }
    }
    return count;
  });
}

async function makeLink(page: Page): Promise<string> {
  await button(page, "Share").click();
  return linkField(page).inputValue();
}

test("a link made mid-run in Chromium gives the same digest and picture in Firefox", async ({
  page,
}) => {
  const firefox = launchFirefox();
  try {
    await visit(page, "scenario/cache-breakdown?beside=mutex&seed=42&t=300000000");
    await expect(clock(page)).toContainText("300");
    await ask(page, "DEL product:1", "(integer) 1");
    const before = await clock(page).innerText();
    await button(page, "Play").click();
    await expect(clock(page)).not.toHaveText(before);
    const link = await makeLink(page);
    const run = readMomentLink(link).value?.run;
    assert(run);
    expect(run.time).toBeGreaterThan(run.inputs[0].time);

    const reader = await (await firefox).newPage();
    const errors: unknown[] = [];
    reader.on("pageerror", (error) => errors.push(error));
    await reader.goto(link);
    const textOf = async (selector: string) =>
      (await reader.waitForSelector(selector))?.evaluate((element) => element.textContent);
    const digests = run.sides.map(({ digest }) => digest);
    expect(new Set(digests).size).toBe(2);
    expect(await textOf("[data-verdict]")).toContain(`${SAME}.digest ${digests.join(" ")}`);
    expect(await textOf("[role=timer]")).toBe(await clock(page).textContent());
    const figures = (text: string | null | undefined) =>
      text?.match(/\d[\d,.]* (keys|busy)|\d+% hits|\d+\/s/g);
    const drawn = figures(await panel(page).textContent());
    expect(drawn?.length).toBeGreaterThan(2);
    await expect.poll(async () => figures(await textOf("[data-panel]"))).toEqual(drawn);
    expect(errors).toEqual([]);
  } finally {
    await (await firefox).close();
  }
});

test("a sandbox is shared with its stored keys, and its copy leaves the reader's own alone", async ({
  page,
}) => {
  await visit(page, "sandbox?pin=inspector&key=stored");
  await ask(page, "SET stored oolong", "OK");
  await page.reload();
  await ask(page, "CONFIG SET masterauth hush", "OK");
  await ask(page, "SET typed sencha", "OK");
  await panel(page).getByText("stored", { exact: true }).click();
  await button(page, "Share").click();
  await expect(dialog(page)).toContainText(/password.*one key with its value.stored/s);
  await expect(dialog(page)).not.toContainText("hush");
  await expect(linkField(page)).toBeHidden();
  await dialog(page).getByRole("switch").click();
  const link = await linkField(page).inputValue();

  await dialog(page).getByLabel("The address that the class will use").fill("example.edu/lab/");
  await expect(linkField(page)).toHaveValue(`http://example.edu/lab/${new URL(link).hash}`);
  await expect(dialog(page).getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy").click();
  await expectAccessible(page);
  await button(page, "Close").click();
  await ask(page, "SET stored mine", "OK");

  await page.goto("./#/open");
  await page.getByLabel("Or paste a link").press("ControlOrMeta+V");
  await button(page, "Open").click();
  await expect(page.getByText(SAME)).toBeVisible();
  await expect(panel(page).getByRole("heading", { name: "stored" })).toBeVisible();
  await expect(page.locator("[data-panel=inspector]")).toContainText("stored");
  await expect(button(page, "Play")).toBeVisible();
  await ask(page, "GETDEL stored", "oolong");
  await page.getByRole("link", { name: "Sandbox", exact: true }).click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await ask(page, "GET stored", "mine");
});

test("a run too large for a link becomes a file, which opens in its lesson", async ({ page }) => {
  await visit(page, "lesson/first-steps?step=2");
  const title = await article(page).getByRole("heading").first().innerText();
  const noise = Buffer.from(crypto.getRandomValues(new Uint8Array(60_000))).toString("base64");
  await page.getByRole("textbox", { name: "Redis console" }).focus();
  await page.keyboard.insertText(`APPEND noise ${noise}`);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("(integer) 80000");
  await button(page, "Share").click();
  await expect(dialog(page)).toContainText("too large for a link");
  const download = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  await page.getByRole("link", { name: "Open a shared run" }).click();
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a .moment file" }).click();
  await (await choosing).setFiles(await (await download).path());
  await expect(page.getByText(SAME)).toBeVisible();
  await expect(article(page)).toContainText(title);
  await ask(page, "STRLEN noise", "80000");
  await button(page, "Restart step").click();
  await ask(page, "EXISTS noise", "(integer) 0");
});

test("a cut link, another outcome and a cancelled replay each say so, and store nothing", async ({
  page,
}) => {
  const moment = fixture("version-1-scenario.txt");
  assert(moment?.run);
  const { run } = moment;
  await page.goto(`./${momentHref(moment)?.slice(0, -20)}`);
  await expect(page.getByRole("alert")).toContainText("cut short");

  const sides = [{ ...run.sides[0], digest: "0123456789abcdef" }];
  await page.goto(`./${momentHref({ ...moment, run: { ...run, sides } })}`);
  await expect(page.getByText(/outcome differs.*sent as 0123456789abcdef/)).toBeVisible();
  await ask(page, "GET 茶", "oolong");

  await page.goto(`./${momentHref({ run: { ...run, time: 1e15 } })}`);
  await expect(page.getByRole("progressbar", { name: "Replaying" })).toHaveAttribute("value", /./);
  await button(page, "Cancel").first().click();
  await expect(page.getByText("The replay was stopped")).toBeVisible();

  const lesson = fixture("version-1-lesson.txt")?.lesson;
  await page.goto(`./${momentHref({ lesson })}`);
  await expect(article(page)).toContainText("Read it back");
  expect(readMomentLink(await makeLink(page)).value?.lesson).toEqual(lesson);
  expect(await storedRecords(page)).toBe(0);
  await button(page, "Close").click();
  await button(page, "Back").click();
  await expect.poll(() => storedRecords(page)).toBe(2);
});
