import type { Page } from "@playwright/test";
import { ask, button, playFlatOut, summary, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");
const at = (ms: number) => `t=${ms * 1e6}`;

test("eight connections cannot carry what thirty-two can, until the code is changed", async ({
  page,
}) => {
  await visit(page, `scenario/connection-pool?beside=sized&${at(60)}`);
  await expect(caption(page)).toContainText(
    /Left: 8 connections carry only 7,\d00 a second. Right: about 20 of 32/,
  );
  await expect(panel(page).getByText("20 needed")).toHaveCount(2);
  await button(page, "Code").click();
  await expect(page.getByRole("group", { name: "borrow", exact: true })).toContainText(
    /waitTurn\(\);L 3\d0/,
  );
  await expectAccessible(page);

  await page.getByRole("checkbox", { name: "Own limits" }).click();
  await playFlatOut(page);
  await expect(summary(page).getByRole("row", { name: /Connections opened/ })).toContainText(
    /32\s*32/,
  );
});

test("a slow command is named, while threads pile up", async ({ page }) => {
  await visit(page, `scenario/connection-pool?variant=blocked-server&${at(98)}`);
  await expect(panel(page)).toContainText("KEYS *:777");
  await expect(panel(page)).toContainText(/\d{3} waiting\s*32 borrowed\s*0 idle/);
  await expect(caption(page)).toContainText("answers nobody");
});

test("pools that fill maxclients lock the console out too", async ({ page }) => {
  await visit(page, `scenario/connection-pool?variant=sized&nodes=4&maxclients=100&${at(40)}`);
  await expect(panel(page)).toContainText("100 / 100 clients");
  await expect(caption(page)).toContainText("may open 128 connections, but maxclients is 100");
  await ask(page, "PING", "max number of clients reached");
});
