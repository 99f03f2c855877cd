import type { Page } from "@playwright/test";
import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("a lookup in mid-rehash moves a bucket and tries both tables, and a scan ticks both", async ({
  page,
}) => {
  await visit(page, "scenario/rehash?t=9500000000");
  await expect(caption(page)).toContainText("8 entries had filled 8 buckets, so a rehash to 16");
  await ask(page, "HGET cart f8", '"8"');
  await expect(caption(page)).toContainText("missed f8 in the old table");
  await expect(panel(page).locator("[data-table='1'] [data-state=found]")).toContainText("f8");
  await expect(panel(page).locator("[data-table='0'] [data-state=left]")).not.toHaveCount(0);
  await expectAccessible(page);

  await ask(page, "HSCAN cart 0 COUNT 1", "2)");
  await expect(panel(page)).toContainText(/✓000.*✓0000.*✓1000/);
  await button(page, "Key table").click();
  await panel(page).locator("[data-state=found]").click();
  await expect(caption(page)).toContainText("cart points to an object of type hash");
});

test("spans add up to a rank, and the steps are plotted against n", async ({ page }) => {
  await visit(page, "scenario/skiplist?variant=rank&members=128&t=27000000000");
  await expect(panel(page)).toContainText("n = 128");
  await ask(page, "ZADD board 99999 top", "(integer) 1");
  await expect(panel(page).locator("[data-state=added]")).toContainText("top");
  await ask(page, "ZRANK board top", "(integer) 128");
  await expect(caption(page)).toContainText("add up to 129");
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Steps against n" }).click();
  await expect(caption(page)).toContainText("Among 128 members");
  await panel(page).locator("[data-size='32'] circle").click();
  await expect(caption(page)).toContainText("Among 32 members");
  await expectAccessible(page);
});
