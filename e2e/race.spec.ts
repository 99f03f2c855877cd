import type { Page } from "@playwright/test";
import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const SCENARIO = "scenario/cache-consistency";
const caption = (page: Page) => page.getByRole("tabpanel").getByRole("status");
const verdict = (page: Page) => page.getByRole("note", { name: "Verdict" });
const rows = (page: Page) => page.getByRole("list", { name: "Moves so far" }).getByRole("listitem");

test("a race is stepped by click and key, shared by address, and changed from the console", async ({
  page,
}) => {
  await visit(page, SCENARIO);
  await button(page, "Code").click();
  await page.getByRole("button", { name: /Writer: DEL price:1/ }).click();
  await expect(rows(page)).toHaveCount(2);
  await expect(page.locator("[aria-current=step]").first()).toContainText(/db\.update.*Writer/);
  await ask(page, "GET price:1", "(nil)");

  await page.getByRole("button", { name: "Reader ready" }).click();
  await page.keyboard.type("212");
  await expect(verdict(page)).toHaveText("Stale for ever: Redis says 10, the database 20");
  await expectAccessible(page);
  await page.keyboard.press("Backspace");
  await expect(verdict(page)).toBeHidden();
  await page.keyboard.type("2");
  await expect(page).toHaveURL(/order=12212/);

  await page.reload();
  await expect(verdict(page)).toContainText("Stale for ever");
  await ask(page, "DEL price:1", "(integer) 1");
  await expect(rows(page).last()).toContainText("changed by the console");
  await expect(verdict(page)).toContainText("Consistent");
  await button(page, "Restart").click();
  await expect(rows(page)).toHaveCount(1);
  await ask(page, "GET price:1", '"10"');
});

test("the search replays a bad order on one side, and clears the other", async ({ page }) => {
  await visit(page, `${SCENARIO}?variant=update-both&beside=read-write-lock&cast=1`);
  await button(page, "Find a bad order").click();
  await expect(caption(page)).toContainText(/Left: .* 10 of all 30 orders.*Right: No bad order/);
  await expect(verdict(page)).toHaveText([/Redis says 20, the database 30/, /No bad order/]);
  await expect(page).toHaveURL(/order=1221-(&|$)/);
});

test("under traffic, only the lock has no stale reads", async ({ page }) => {
  await visit(page, `${SCENARIO}?beside=read-write-lock&panel=staleness&t=3000000000`);
  await expect(caption(page)).toContainText(/Left: \d+% of .* Right: None of [\d,]{5} reads/);
});

test("the guide starts a search from another panel and another variant", async ({ page }) => {
  await visit(page, `${SCENARIO}?variant=ttl&panel=staleness&order=12`);
  await button(page, "Show me").click();
  await expect(verdict(page)).toContainText("Stale for ever", { timeout: 10_000 });
  await expect(page).not.toHaveURL(/variant=ttl/);
});
