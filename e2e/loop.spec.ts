import { ask, button, type, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const figure = (page) => page.getByRole("figure", { name: "Event loop" });
const caption = (page) => page.getByRole("tabpanel", { name: "Event loop" }).getByRole("status");
const lit = (page) => figure(page).locator("[data-node][aria-current=step]");
const buffer = (page, name) => figure(page).locator(`[data-console=true] [data-buffer=${name}]`);

test("a typed command leaves its path, whose steps can be visited and stepped on from", async ({
  page,
}) => {
  await visit(page, "sandbox?panel=loop");
  await expect(caption(page)).toContainText("The loop sleeps in the poll");
  await ask(page, "SET drink <b>tea</b>", "OK");
  await expect(caption(page)).toContainText("Your SET drink <b>tea</b> was read, run and answered");
  const path = figure(page).getByRole("list", { name: "Your command" }).getByRole("button");
  await expect(path).toHaveText([
    /^poll/,
    /^read c\d/,
    /^execute c\d/,
    /^beforeSleep/,
    /^write AOF/,
    /^write c\d/,
  ]);

  await path.first().click();
  await button(page, "Go to this step").click();
  await expect(lit(page)).toHaveCount(1);
  await expect(lit(page)).toHaveAccessibleName("poll");
  await expect(lit(page)).toContainText("readable");
  await expect(buffer(page, "kernel")).toContainText("*3↵$3↵SET↵$5↵drink↵");

  await button(page, "Step forward").click();
  await expect(lit(page)).toHaveAccessibleName("read");
  await expect(buffer(page, "query")).toHaveText("SET drink <b>tea</b>");
  await button(page, "Step forward").click();
  await expect(lit(page)).toHaveAccessibleName("execute");
  await button(page, "Step forward").click();
  await expect(lit(page)).toHaveAccessibleName("beforeSleep");
  await expect(buffer(page, "reply")).toHaveText("+OK↵");
  await button(page, "Step forward").click();
  await expect(caption(page)).toContainText("append-only file");
  await button(page, "Step forward").click();
  await expect(caption(page)).toContainText("straight to its socket");
});

test("a blocked client shows what it waits for until its time is up", async ({ page }) => {
  await visit(page, "sandbox?panel=loop");
  await type(page, "BLPOP jobs 2");
  const row = figure(page).locator("[data-console=true]");
  await expect(row).toContainText(/blocked on jobs.* left/);
  await expect(caption(page)).toContainText("Only this client waits");
  await expect(row).not.toContainText("blocked");
});

test("a slow command holds one side while the other goes on", async ({ page }) => {
  await visit(page, "scenario/reactor?variant=slow-command&beside=multiplexed&t=280000");
  await button(page, "Play").click();
  await expect(caption(page)).toContainText(/KEYS \S+ holds the only thread .* pile up unread/);
  await button(page, "Pause").click();
  const execute = (side) => figure(page).nth(side).getByRole("group", { name: "execute" });
  await expect(execute(0)).toContainText(/\d [µm]s/);
  const unread = figure(page).first().locator("[data-stalled=true] [data-state=held]");
  await expect(unread.filter({ hasText: "GET" }).first()).toBeVisible();
  await expect(execute(1)).not.toContainText(/\d [µm]s/);
});

test("a command typed into a paused scenario shows its path until the next step", async ({
  page,
}) => {
  await visit(page, "scenario/reactor?t=300000");
  await expect(figure(page)).toBeVisible();
  await ask(page, "DBSIZE", "(integer)");
  await expect(caption(page)).toContainText("Your DBSIZE");
  await button(page, "Step forward").click();
  await expect(figure(page).getByRole("list", { name: /^Turn/ })).toBeVisible();
});

test("every part explains itself, from the keyboard too", async ({ page }) => {
  await visit(page, "scenario/reactor?t=300000");
  const write = figure(page).getByRole("button", { name: /sendReplyToClient/ });
  await write.press("Enter");
  await expect(page.getByRole("dialog", { name: "write" })).toContainText(
    "Most replies never come here",
  );
  await expectAccessible(page, "figure");
  await page.keyboard.press("Escape");
  await expect(write).toBeFocused();
});
