import type { Page } from "@playwright/test";
import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const side = (page: Page, index: number) => panel(page).locator(`[data-side="${index}"]`);

test("DEL holds up twenty clients and is logged, where UNLINK's work is on another thread", async ({
  page,
}) => {
  await visit(page, "scenario/big-keys?beside=unlink&t=170000000");
  await expect(side(page, 0)).toContainText("Requests held up: 20.");
  await expect(side(page, 0)).toContainText(/In SLOWLOG.*DEL followers:42/);
  await expect(side(page, 1)).toContainText(/served meanwhile: \d+\. The slowest: [\d.]+ µs/);
  await expect(side(page, 1)).toContainText("Not in SLOWLOG.");
  await expectAccessible(page);
});

test("in the sandbox a typed stall is explained, and an earlier one can be picked", async ({
  page,
}) => {
  await visit(page, "sandbox?panel=latency");
  await expect(panel(page)).toContainText("No stall so far");
  await ask(page, "DEBUG SLEEP 0.002", "OK");
  await ask(page, "debug sleep 0.02", "OK");
  await expect(panel(page)).toContainText(/In SLOWLOG.*debug sleep 0.02/);
  await button(page, "Earlier stall").click();
  await expect(panel(page)).toContainText("less than slowlog-log-slower-than, 10 ms");
  await panel(page).locator("[data-chosen=false]").last().click();
  await expect(panel(page).getByRole("status")).toContainText("has the main thread for 20 ms");
});
