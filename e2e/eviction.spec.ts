import type { Page } from "@playwright/test";
import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");

test("the sandbox evicts under a limit, spares a key with no TTL, and then refuses", async ({
  page,
}) => {
  await visit(page, "sandbox?panel=eviction");
  await ask(page, "SET mine precious", "OK");
  await button(page, "Set a limit and fill it").click();
  await expect(panel(page)).toContainText("same 200 reads");
  await expect(caption(page)).toContainText(/demo:\d+ was evicted/);
  await expect(panel(page).getByRole("listitem")).toHaveText([/Redis/, /LRU/, /LFU/, /FIFO/]);
  await expectAccessible(page);
  await panel(page).locator("[data-role=victim]").click();
  await expect(caption(page)).toContainText("was ranked with");

  await ask(page, "CONFIG SET maxmemory 1", "OK");
  await ask(page, "SET more 1", "OOM");
  await expect(panel(page)).toContainText("there is nothing to evict");
  await button(page, "Remove the limit").click();
  await ask(page, "GET mine", "precious");
});
