import type { Page } from "@playwright/test";
import { ask, button, playFlatOut, summary, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");
const key = (page: Page) => page.getByRole("group", { name: "In Redis" });
const open = (page: Page, query: string, seconds: number) =>
  visit(page, `scenario/distributed-lock?${query}&t=${seconds * 1e9}`);

test("a fixed lease lets two in where the watchdog does not", async ({ page }) => {
  await open(page, "variant=set-nx-px&beside=watchdog", 36);
  await expect(caption(page)).toContainText(/Left: A and [BC] are inside at once.*watchdog/);
  await expect(page.locator("[data-side='0'] [data-overlap]")).toHaveCount(1);
  await expect(page.locator("[data-side='1'] [data-overlap]")).toHaveCount(0);
  await expect(page.locator("[data-side='1'] [data-pin=renewed]")).toHaveCount(3);
  await expect(key(page).nth(1)).toContainText(/hash\s*A-\w{4}:1/);

  await button(page, "Code").click();
  await expect(page.locator("[aria-current=step]")).toContainText(/work\(knobs\.work.*L·A.*R·A/);
  await button(page, "Lua").click();
  await expect(page.getByRole("dialog", { name: "The Lua that runs" })).toContainText("HINCRBY");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await playFlatOut(page);
  const row = summary(page).getByRole("row", { name: /Seats sold twice/ });
  await expect(row.getByRole("cell")).toHaveText([/^[1-9]/, "0", "0×"]);
});

test("a click pauses the holder on both sides, and the replay repeats it", async ({ page }) => {
  await open(page, "variant=watchdog&beside=set-nx-px&work=20", 12);
  await expect(key(page).first()).toContainText("A-");
  await button(page, "Pause holder").click();
  await expect(caption(page)).toContainText(/Left: A is paused.*Right: A is paused/);
  await playFlatOut(page);
  const overlaps = summary(page).getByRole("row", { name: /Times two were inside/ });
  await expect(overlaps.getByRole("cell").first()).toHaveText(/^[1-9]/);

  await button(page, "Replay").click();
  await expect(overlaps.getByRole("cell").first()).toHaveText(/^[1-9]/);
});

test("a crashed holder leaves its lease behind", async ({ page }) => {
  await open(page, "variant=watchdog", 5);
  await expect(caption(page)).toContainText("A has taken the lock again");
  await button(page, "Crash holder").click();
  await expect(caption(page)).toContainText(/A died holding the lock.*2\d\ss/);
  await expect(button(page, "Crash holder")).toBeDisabled();
});

test("DEL from the console ends a deadlock", async ({ page }) => {
  await open(page, "variant=setnx-expire", 10);
  await expect(caption(page)).toContainText("Deadlock");
  await ask(page, "TTL lock:seats", "(integer) -1");
  await ask(page, "DEL lock:seats", "(integer) 1");
  await expect(key(page)).toContainText("no such key");
  await button(page, "Play").click();
  await expect(caption(page)).toContainText(/[BC] holds the lock/);
});

test("a fencing token has the late write refused, in Chinese too", async ({ page }) => {
  await open(page, "variant=fencing", 92);
  await expect(panel(page).locator("[data-verdict=refused]")).toHaveText("token 1 refused");
  await page.getByText("中文").click();
  await expect(caption(page)).toContainText("A 带着旧令牌来写");
});
