import type { Page } from "@playwright/test";
import { ask, button, playFlatOut, summary, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");
const card = (page: Page, name: string) => panel(page).getByRole("group", { name, exact: true });
const row = (page: Page, name: RegExp) =>
  summary(page).getByRole("row", { name }).getByRole("cell");
const open = (page: Page, query: string, seconds: number) =>
  visit(page, `scenario/replication?${query}&t=${seconds * 1e9}`);

test("a short outage resumes, and a long one needs another snapshot", async ({ page }) => {
  await open(page, "variant=short-outage&beside=long-outage", 11);
  await expect(caption(page)).toContainText(/Left: r1 resumed.*Right: .*overwritten/);
  await expect(page.locator("[data-side='0']")).toContainText("+CONTINUE");
  await expect(card(page, "r1").nth(1)).toContainText("cannot resume");
  await expectAccessible(page);

  await playFlatOut(page);
  await expect(row(page, /Partial syncs/)).toContainText(["1", "0"]);
  await expect(row(page, /Full syncs/)).toContainText(["1", "2"]);
});

test("promotion by a click gives a second id, and loses writes", async ({ page }) => {
  await open(page, "replicas=2", 4);
  await expect(card(page, "r2")).toContainText("following");
  await button(page, "Promote").click();
  await playFlatOut(page);
  await expect(row(page, /Confirmed writes lost/).first()).toHaveText(/^[1-9]/);
  await expect(panel(page)).toContainText(/master r1.*second id/);
});

test("the sandbox's stream shows a write and then its expiry, in Chinese too", async ({ page }) => {
  await visit(page, "sandbox?topology=replicas&panel=replication");
  await expect(card(page, "n2")).toContainText("following");
  await ask(page, "SET cart open PX 200", "OK");
  const stream = panel(page).getByRole("group", { name: "newest in the backlog" });
  await expect(stream).toContainText(/DEL cart.*SET cart open PXAT/);
  await page.getByText("中文").click();
  await expect(card(page, "n2")).toContainText("跟随中");
});

test("a lock that the promoted replica never had lets two in", async ({ page }) => {
  await visit(page, `scenario/distributed-lock?variant=failover&t=${30e9}`);
  await expect(caption(page)).toContainText("A’s lock never reached the replica");
  await expect(panel(page).locator("[data-overlap]")).toHaveCount(1);
  await expect(panel(page)).toContainText("r1 promoted");
});
