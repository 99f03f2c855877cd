import type { Page } from "@playwright/test";
import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.locator("[data-panel=machine]");
const caption = (page: Page) => panel(page).getByRole("status");

test("a refused fork shows in the bars, the log and the clients' errors", async ({ page }) => {
  await visit(page, "scenario/os-limits?variant=overcommit&rate=500&t=450000000");
  await expect(panel(page)).toContainText("fork: Cannot allocate memory");
  await expect(panel(page)).toContainText("MISCONF");
  await expect(panel(page)).toContainText("A model");
  await expectAccessible(page);
  await panel(page)
    .getByRole("button", { name: /^Fork.*refused/ })
    .click();
  await expect(caption(page)).toContainText("until Linux 5.2");
});

test("the sandbox's roomy machine follows the console", async ({ page }) => {
  await visit(page, "sandbox?panel=machine");
  await ask(page, "SETRANGE a 5000000 x", "5000001");
  await expect(caption(page)).toContainText(/Redis takes \d+(\.\d+)? MB of 2 GB/);
  await button(page, "Fork with BGSAVE").click();
  await expect(caption(page)).toContainText("The last fork stopped Redis");
});
