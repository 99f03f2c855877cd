import type { Page } from "@playwright/test";
import { ask, button, playFlatOut, summary, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const caption = (page: Page) => page.getByRole("tabpanel").getByRole("status");
const layer = (page: Page, name: string) => page.getByRole("switch", { name, exact: true });
const copies = (page: Page) => page.getByRole("img", { name: /^Copies/ });

test("layers trade load for staleness, and a stale answer can be followed", async ({ page }) => {
  await visit(page, "scenario/cache-layers?beside=none&t=6000000000");
  await expect(caption(page)).toContainText(
    /Left: \d+% reach the database, \d+% stale.*Right: 100% reach the database, none stale/,
  );
  await expect(layer(page, "CDN").nth(1)).toBeDisabled();
  await expectAccessible(page);

  await page.getByTitle("Follow a stale answer from the CDN").click();
  await expect(caption(page)).toContainText(/Left: a price .* out of date, from the CDN/);
  const journey = page.getByRole("group", { name: "The followed request" }).first();
  await journey.getByRole("button", { name: /^CDN/ }).click();
  await expect(page.locator("[aria-current=step]")).toContainText("cdn.get(id)");
});

test("a layer is switched in the panel or in the code", async ({ page }) => {
  await visit(page, "scenario/cache-layers?variant=none&rate=200");
  await layer(page, "Pages").click();
  await expect(layer(page, "Pages")).toBeChecked();
  await expect(layer(page, "Redis")).not.toBeChecked();
  await button(page, "Code").click();
  await page.getByRole("checkbox", { name: "CDN" }).click();
  await expect(layer(page, "CDN")).toBeChecked();
  await layer(page, "CDN").click();
  await expect(page.getByRole("checkbox", { name: "CDN" })).not.toBeChecked();
  await playFlatOut(page);
  await expect(summary(page).getByRole("row", { name: /Stale answers/ })).toHaveText(/answers0%/);
});

test("DEL clears only Redis's copy of a price that has changed", async ({ page }) => {
  const ttls = "cdnTtl=30&redisTtl=30&browser=0&nginx=0&local=0&orm=0";
  // At twice the size, the database never evicts the product's page.
  await visit(page, `scenario/cache-layers?edits=0&sizes=200&${ttls}&t=1000000000`);
  await expect(copies(page)).toHaveText(["474747", "47", "47", "47"]);
  await button(page, "Raise price").click();
  await button(page, "Play").click();
  await expect(copies(page)).toHaveText(["474747", "47", "48", "48"]);
  await button(page, "Pause").click();
  await ask(page, "DEL product:1", "(integer) 1");
  await expect(copies(page)).toHaveText(["474747", "", "48", "48"]);
});

test("the river stays in view while Redis is down", async ({ page }) => {
  await visit(page, "scenario/cache-layers?rate=200&t=1000000000");
  await button(page, "Kill Redis").click();
  await expect(button(page, "Start Redis")).toBeVisible();
  await expect(page.getByRole("region", { name: "The server has stopped" })).toHaveCount(0);
});
