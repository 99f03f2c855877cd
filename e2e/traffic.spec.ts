import type { Page } from "@playwright/test";
import { ask, button, playFlatOut, summary, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");
const at = (seconds: number) => `t=${seconds * 1e9}`;

test("one line of code keeps the database standing, on the same traffic", async ({ page }) => {
  await visit(page, `scenario/cache-avalanche?beside=jitter&ttl=2&${at(4)}`);
  await expect(caption(page)).toContainText(/Left: every query times out.*Right: \d+% hits/);
  const [left, right] = await panel(page)
    .getByText(/^[\d.]+k\/s →$/)
    .filter({ hasText: /^(1\.[89]|2)/ })
    .allTextContents();
  expect(left).toBe(right);

  await button(page, "Code").click();
  await expect(page.getByRole("group", { name: "save" })).toContainText("right only");
  await expect(page.getByRole("group", { name: "load" })).toContainText(/L \d+/);
  await expectAccessible(page);

  await page.getByRole("checkbox", { name: "Jitter" }).click();
  await expect(page).toHaveURL(/jitter=1/);
  await playFlatOut(page);
  await expect(summary(page).getByRole("row", { name: /Requests failed/ })).toContainText("00");
});

test("a followed request shows its commands, and marks its line", async ({ page }) => {
  await visit(page, `scenario/cache-breakdown?beside=mutex&rate=200&${at(4.2)}`);
  await expect(caption(page)).toContainText("Left: the database is asked");
  await button(page, "Follow").click();
  await button(page, "A miss").click();
  const [left, right] = [0, 1].map((side) =>
    page.getByRole("group", { name: "The followed request" }).nth(side),
  );
  await expect(left).toContainText("GET product:1 → (nil)");
  await expect(right).toContainText("SET lock:1");
  const current = page.locator("[aria-current=step]");
  await expect(current.first()).toContainText("db.query(id)");
  await left.getByRole("button").first().click();
  await expect(current).toContainText("redis.get(key(id))");

  await playFlatOut(page);
  await expect(right).toContainText("answered");
});

test("what is typed or clicked has its consequences", async ({ page }) => {
  await visit(page, `scenario/cache-penetration?variant=bloom&crawlerRate=20&rate=200&${at(1)}`);
  await expect(caption(page)).toContainText("served without the database");
  await ask(page, "DEL product-ids", "(integer) 1");
  await button(page, "Play").click();
  await expect(caption(page)).toContainText("real products do not exist");
  await button(page, "Kill Redis").click();
  await expect(caption(page)).toContainText("Redis is down");
  await button(page, "Start Redis").click();
  await expect(caption(page)).not.toContainText("Redis is down");
});

test("the deadlines follow a constant that is changed in the code", async ({ page }) => {
  await visit(page, `scenario/cache-avalanche?variant=jitter&panel=deadlines&${at(0.1)}`);
  await expect(caption(page)).toContainText(/At most 1\d\d keys/);
  await page.getByRole("combobox", { name: "Jitter’s spread" }).selectOption("0");
  await button(page, "Play").click();
  await expect(caption(page)).toContainText("At most 2,500 keys expire in one second, at 6 s");
});

test("a knob out of range is refused with its range", async ({ page }) => {
  await page.goto("./#/scenario/cache-avalanche?rate=999999");
  await expect(page.getByRole("alert")).toContainText("0–5000");
});

test("an invitation plays a clean run, whatever was typed and turned before", async ({ page }) => {
  const pair = "variant=validate&beside=null-cache";
  await visit(page, `scenario/cache-penetration?${pair}&crawlerRate=0&${at(11)}`);
  await ask(page, "SET left behind", "OK");
  await button(page, "Use ever-new ids").click();
  await expect(caption(page)).toContainText("Right: every query times out", { timeout: 20_000 });
  await ask(page, "EXISTS left", "(integer) 0");
});
