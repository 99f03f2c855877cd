import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page) => page.getByRole("tabpanel", { name: "Persistence" });
const caption = (page) => panel(page).getByRole("status");
const figures = (page) => panel(page).getByRole("figure");
const file = (page, name) => panel(page).getByRole("button", { name });

async function nextMomentUntil(page, sentence) {
  await expect(async () => {
    await button(page, "Next moment").click();
    await expect(caption(page)).toContainText(sentence, { timeout: 700 });
  }).toPass({ intervals: [0] });
}

test("a kill spares the page cache and a power cut does not, on both sides", async ({ page }) => {
  await visit(page, "scenario/aof-fsync?variant=always&beside=no&t=2500000000");
  const [always, no] = [figures(page).first(), figures(page).last()];
  await expect(no).toContainText(/A power cut now loses [\d,]{3,} writes/);
  await expectAccessible(page, "[role=tabpanel]");

  await button(page, "Kill the process").click();
  await expect(always).toContainText("The server is down");
  await expect(no).toContainText("No answered write lost");
  const [, atRisk] = /now loses ([\d,]+) writes/.exec(await no.textContent());

  await button(page, "Cut the power").click();
  await button(page, "Start server").click();
  await expect(no).toContainText(`${atRisk} answered writes lostRestarted`);
  await expect(always).toContainText("No answered write lostRestarted");
  await expect(caption(page)).toContainText(`0 with “always”, ${atRisk} with “no”`);
});

test("a snapshot is written by a child under a temporary name, and can be read", async ({
  page,
}) => {
  await visit(page, "scenario/rdb-snapshot?keys=10000");
  await nextMomentUntil(page, "The child writes the data as it was at the fork");
  await expect(figures(page).locator("[data-state=running]")).toHaveAttribute("data-lane", "child");
  await expect(file(page, /temp-\d+\.rdb/)).toBeVisible();
  await expectAccessible(page, "[role=tabpanel]");

  await file(page, /dump\.rdb/).click();
  await expect(figures(page).locator("[data-kind=magic]")).toContainText("52 45 44 49 53");
  await button(page, "Last page").click();
  await expect(figures(page).locator("[data-kind=checksum]")).toBeVisible();
  await expectAccessible(page, "[role=tabpanel]");
});

test("a torn tail is shown in the bytes, and cut off by the next start", async ({ page }) => {
  await visit(page, "scenario/aof-rewrite?variant=torn-tail&keys=1000&logged=1000");
  await nextMomentUntil(page, "half a command");
  await expectAccessible(page, "[role=tabpanel]");
  await file(page, /1\.incr\.aof/).click();
  await expect(figures(page).locator("[data-kind=torn]")).toBeInViewport();
  await button(page, "Start server").click();
  await expect(figures(page).locator("[data-kind=torn]")).toHaveCount(0);
  await button(page, "Back to the figure").click();
  await expect(caption(page)).toContainText(/cut the \d+ B of half a command/);
});

test("the sandbox's own log shows a typed command, as text", async ({ page }) => {
  await visit(page, "sandbox?panel=persistence");
  await ask(page, "CONFIG SET appendfsync no", "OK");
  await ask(page, "SET tag <b>tea</b>", "OK");
  await expect(figures(page)).toContainText("A power cut now loses 1 write");
  await file(page, /incr\.aof/).click();
  await expect(figures(page).locator("[data-unsynced=true]").last()).toContainText(
    "SET tag <b>tea</b>",
  );
  await button(page, "Back to the figure").click();
  await file(page, /redis\.conf/).click();
  await expect(figures(page)).toContainText("appendfsync no");
});
