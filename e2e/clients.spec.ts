import type { Page } from "@playwright/test";
import { ask, button, type, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");

test("consoles are tied to the keys that they watch and wait for", async ({ page }) => {
  await visit(page, "sandbox?panel=clients");
  await button(page, "WATCH stock").click();
  await expect(caption(page)).toContainText("client 1 is watching");
  await ask(page, "MULTI", "OK");
  await ask(page, "DECR stock", "QUEUED");
  await button(page, "Open another client").click();
  await ask(page, "SET stock 5", "OK");
  await type(page, "BLPOP <b>jobs 30");
  await expect(panel(page).getByRole("listitem")).toHaveText([
    /stock has changed since client 1 watched it/,
    /client 2 is number 1 in line for <b>jobs/,
  ]);
  await expect(panel(page).getByRole("button", { name: /^client 2/ })).toContainText(
    /2\d\.\d s left/,
  );
  await panel(page)
    .getByRole("button", { name: /^client 1 flags=xd.*DECR stock/ })
    .click();
  await expect(page.getByRole("dialog", { name: "client 1" })).toContainText("EXEC will fail");
  await expectAccessible(page);
});

test("a list loses the order in hand, which a stream hands out again", async ({ page }) => {
  await visit(page, "scenario/messaging?variant=list&beside=stream&t=6000000000");
  await expect(caption(page)).toContainText(
    /Left: 1 of \d+ orders lost.*Order 6 was still in Redis/,
  );
  await button(page, "Order 6: lost").click();
  await expect(caption(page)).toHaveText("Left: order 6: lost. Right: order 6: billed.");
  await expectAccessible(page);
  await button(page, "Kill billing-1").click();
  await expect(button(page, "Kill billing-1")).toBeDisabled();
});

test("a watched key turns dirty in the race, and the retry is right", async ({ page }) => {
  await visit(page, "scenario/transactions?variant=watch&order=1122111");
  await expect(panel(page).getByRole("listitem").last()).toContainText(/B’s flags d dirty/);
  for (let move = 0; move < 8; move++)
    await page.getByRole("button", { name: /^Client B \w/ }).click();
  await expect(page.getByRole("note", { name: "Verdict" })).toContainText("from 10 to 8");
});
