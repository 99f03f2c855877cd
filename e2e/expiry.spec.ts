import type { Page } from "@playwright/test";
import { ask, button, clock, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");

test("a cycle's rounds stop by the 10% rule, and a command deletes a dead key", async ({
  page,
}) => {
  await visit(page, "scenario/expiry?t=6050000000");
  await expect(clock(page)).toContainText("6.05 s");
  const rounds = panel(page).getByRole("button", { name: /^round/ });
  await expect(rounds.first()).toContainText(/> 10%.*again/);
  await expect(rounds.last()).toContainText(/≤ 10%.*stop/);
  await rounds.first().locator("[data-dead]").first().click();
  await expect(caption(page)).toContainText(/session:\d+ had been dead for/);
  await expectAccessible(page);

  await ask(page, "SET tea 1 PX 1", "OK");
  await ask(page, "DEBUG SLEEP 0.005", "OK");
  await ask(page, "GET tea", "(nil)");
  await expect(caption(page)).toContainText("Lazy deletion: GET touched tea");
});

test("the sandbox's deadlines start from the button that an empty panel offers", async ({
  page,
}) => {
  await visit(page, "sandbox?panel=deadlines");
  await button(page, "Add 300 keys with a TTL").click();
  await expect(caption(page)).toContainText(/At most 2\d keys expire in one second/);
  await expectAccessible(page);
});
