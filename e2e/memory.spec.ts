import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { toBytes } from "../src/common/bytes";
import { save } from "../test/support/rdb-files";
import { stillServer } from "../test/support/still-server";
import { button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.locator("[data-panel=memory]");
const named = (page: Page, name: RegExp) => panel(page).getByRole("button", { name });
const caption = (page: Page) => panel(page).getByRole("status");

test("a paused run is surveyed, advice leads to its keys, and the trail leads back", async ({
  page,
}) => {
  await visit(page, "scenario/key-design?variant=strings&beside=hash&t=1000000");
  await expect(caption(page)).toContainText(/Left: 10,901 keys in 1\.\d+ MB.*Right: 2,901 keys/);
  await named(page, /One hash would do/).click();
  await expect(caption(page)).toContainText(/would save about \d\d%/);
  await expect(panel(page).locator("[data-lit=true]")).toHaveCount(5);
  await expectAccessible(page);

  await named(page, /^shop:user:\d+:/)
    .first()
    .click();
  await expect(panel(page)).toContainText("the 12 heaviest of 2,000 keys");
  await named(page, /^db0$/).first().click();
  await expect(named(page, /^shop:fans:1, set, 6,000 elements/)).toHaveCount(2);
});

test("an opened dump.rdb is drawn by database, with its names as text", async ({ page }) => {
  const { server, run } = stillServer();
  for (const name of [toBytes("用户:1"), toBytes("用户:2"), "<b>\xff\n"]) run(["SET", name, "v"]);
  run("SELECT 5");
  run("SET other:1 v");
  const path = test.info().outputPath("dump.rdb");
  writeFileSync(path, save(server));
  await visit(page, "sandbox?panel=memory");
  await button(page, "Open").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose files…").click(),
  ]);
  await chooser.setFiles(path);
  await page.locator("dialog").locator("[data-tone=primary]").click();
  await expect(named(page, /^用户:\*, 2 keys/)).toBeVisible();
  await expect(named(page, /^db5, 1 key/)).toBeVisible();
  await expect(named(page, /^<b>\\xff\\n, string/)).toBeVisible();
});
