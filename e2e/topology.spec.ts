import type { Locator, Page } from "@playwright/test";
import { button, clock, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

/** The replica has caught up by then, and the outage has not begun. */
async function visitInStep(page: Page, more = ""): Promise<void> {
  await visit(page, `scenario/replication?panel=topology&t=5000000000${more}`);
  await expect(clock(page)).toHaveText(/^5(\.0+)? s/);
}

const machine = (page: Page, name: string): Locator =>
  page.getByRole("button", { name: new RegExp(`^${name}, `) });
const details = (page: Page): Locator => page.getByRole("region", { name: "Details" });
const caption = (page: Page): Locator => page.getByRole("tabpanel").getByRole("status");

test("a message opens from its dot, and from its machine's list by keyboard", async ({ page }) => {
  await visitInStep(page);
  await expect(machine(page, "r1")).toHaveAccessibleName("r1, replica, running");
  const dots = page.locator('path[data-tone="replication"][data-stalled="false"]');
  const [x, y] = (await dots.getAttribute("d"))
    .match(/[\d.]+/g)
    .slice(9)
    .map(Number);
  await page.getByRole("group", { name: /^The machines/ }).click({ position: { x, y } });
  await expect(details(page).getByRole("heading")).toContainText("replication");

  await machine(page, "r1").press("Enter");
  await details(page)
    .getByRole("button", { name: /^r1 → m1/ })
    .press("Enter");
  await expect(details(page)).toContainText(/REPLCONF ACK \d+/);
  await details(page).press("Escape");
  await expect(details(page)).toContainText("replica of m1, link up");
  await expectAccessible(page);
});

test("a master restarted without its data loses the writes that it had acknowledged", async ({
  page,
}) => {
  await visitInStep(page);
  const ledger = page.getByRole("group", { name: "Writes" });
  await expect(ledger).toContainText(/[1-9]\d* kept0 lost/);
  await machine(page, "m1").click();
  await button(page, "Power cut").click();
  await expect(machine(page, "m1")).toHaveAccessibleName("m1, master, no power");
  await button(page, "Close").click();
  await button(page, "Play").click();
  await expect(ledger).toContainText("out of reach");
  await button(page, "Repair all").click();
  await expect(ledger).toContainText(/[1-9]\d* lost/);
  await expect(details(page)).toContainText("m1 said OK from");
});

test("a partition strikes one side only, and heals", async ({ page }) => {
  await visitInStep(page, "&beside=long-outage");
  const cracks = (side: number): Locator =>
    page.locator(`[data-side="${side}"] [data-kind="partition"]`);
  await machine(page, "r1").last().click();
  await button(page, "Cut off").click();
  await expect(caption(page)).toContainText("Right: the network is cut around r1.");
  await expect(cracks(1)).toHaveCount(1);
  await expect(cracks(0)).toHaveCount(0);
  await button(page, "Repair all").click();
  await expect(cracks(1)).toHaveCount(0);
});
