import type { Page } from "@playwright/test";
import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page, name = "inspector") => page.locator(`[data-panel="${name}"]`);
const caption = (page: Page) => panel(page).getByRole("status");
const bytes = (page: Page) => panel(page).locator("[data-bytes]");

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("typed keys open to their bytes, and a command's path can be stepped", async ({ page }) => {
  await visit(page, "sandbox?panel=inspector");
  await ask(page, "SET <b>s</b> tea", "OK");
  await expect(bytes(page)).toHaveText(["03", "03", "01", "74 65 61", "00"]);
  await ask(page, "HSET h a 1 b 2", "(integer) 2");
  await ask(page, "HSET h a 300", "(integer) 0");
  await expect(caption(page)).toContainText("shifted 6 B");
  await expect(panel(page).locator("[data-touch=written] [data-bytes]")).toHaveText([
    "c1",
    "2c",
    "02",
  ]);
  await expectAccessible(page);

  await button(page, "Path: back").click();
  await expect(bytes(page)).toHaveText(
    "11 00 00 00|04 00|81|61|02|01|01|81|62|02|02|01|ff".split("|"),
  );
  await panel(page)
    .getByRole("button", { name: /^field 81 62/ })
    .click();
  await expect(caption(page)).toContainText("81 starts 10000001: a string");

  await button(page, "h").click();
  await page.getByRole("button", { name: "<b>s</b> embstr" }).click();
  await expect(caption(page)).toContainText("Up to 44 bytes");
  await page.getByRole("tab", { name: "Keys" }).click();
  await button(page, "Inspect").click();
  await expect(page).toHaveURL(/key=h/);
  await expect(panel(page)).toContainText("listpack = 11");
});

test("a conversion shows its cause, and the jump in memory", async ({ page }) => {
  await visit(page, "scenario/encodings?pin=growth&t=12400000000");
  await expect(panel(page)).toContainText("17 elements > hash-max-listpack-entries 16");
  await expect(panel(page, "growth").getByRole("status")).toContainText(
    "At a size of 17, cart went from listpack to hashtable",
  );
  await expectAccessible(page);
});
