import { ask, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panelOf = (page) => page.getByRole("tabpanel", { name: "Throughput" });

test("a slow command shows as a spike, a typed one is marked, and the keyboard reads a window", async ({
  page,
}) => {
  const panel = panelOf(page);
  await visit(page, "scenario/reactor?variant=slow-command&panel=throughput&t=5000000");
  await expect(panel.getByRole("status")).toContainText("The slowest reply");
  await ask(page, "PING", "PONG");
  await expect(panel.locator("[data-mark=command]")).toHaveCount(1);
  await panel.getByRole("group").press("ArrowLeft");
  await expect(panel.locator("[data-readout]")).toContainText(/\dk requests a second/);
  await expectAccessible(page, "[role=tabpanel]:has([data-readout])");
});

test("two variants share their scales, and a restart leaves a ghost", async ({ page }) => {
  const panel = panelOf(page);
  const route =
    "scenario/io-threads?variant=single&beside=reads-and-writes&panel=throughput&t=3000000";
  await visit(page, route);
  await expect(panel.locator("[data-series=rate]")).toHaveCount(2);
  const ticks = (side) =>
    panel.locator(`[data-side="${side}"] g > line + text[text-anchor=end]`).allTextContents();
  await expect.poll(async () => (await ticks(0)).length).toBeGreaterThan(4);
  expect(await ticks(1)).toEqual(await ticks(0));
  await visit(page, `${route}&threads=2`);
  await expect(panel.locator("[data-series=ghost]")).toHaveCount(4);
});
