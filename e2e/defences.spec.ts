import type { Page } from "@playwright/test";
import { button, playFlatOut, summary, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");
const at = (seconds: number) => `t=${seconds * 1e9}`;

test("stock dies with Redis on one side, and is saved by defaults on the other", async ({
  page,
}) => {
  await visit(page, `scenario/cache-outage?beside=degrade&lasts=2&${at(4.8)}`);
  await expect(caption(page)).toContainText(
    /Left: \S+ of stock fails.*Right: all stock is answered, 100% of details get a default/,
  );
  await expect(panel(page).getByText(/^full, [\d,]+ waiting$/)).toHaveCount(1);
  await expectAccessible(page);
  await playFlatOut(page);
  const cells = summary(page)
    .getByRole("row", { name: /Stock requests failed/ })
    .getByRole("cell");
  await expect(cells).toContainText([/^[1-9],\d{3}$/, /^0$/]);
});

test("defences that are ticked in the code appear, and act when Redis is killed", async ({
  page,
}) => {
  await visit(page, `scenario/cache-outage?trouble=2&lasts=8&rate=1000&${at(0.6)}`);
  await expect(caption(page)).toContainText("Redis is up: all stock is answered");
  const figure = panel(page).getByRole("img", { name: /through the defences/ });
  await expect(figure).not.toContainText("Breaker");
  await button(page, "Code").click();
  for (const name of ["Breaker", "Rate limit", "Isolation"]) {
    await page.getByRole("checkbox", { name }).first().click();
  }
  await expect(figure).toContainText(/Two pools.*Breakerclosed.*Tokens/);
  await button(page, "Play").click();
  await button(page, "Kill Redis").click();
  await expect(caption(page)).toContainText(
    "Redis is down, and the breaker keeps details away: all stock is answered",
  );
});

test("a big key jams a Redis that is still running", async ({ page }) => {
  await visit(page, `scenario/cache-outage?variant=isolation&trouble=1&${at(4)}`);
  await expect(caption(page)).toContainText("Big replies jam Redis’s network");
  await expect(panel(page)).toContainText("reply delay");
  await expect(button(page, "Kill Redis")).toBeVisible();
});
