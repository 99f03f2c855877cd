import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("the stage offers the panel for the last command, pins two, and names their source", async ({
  page,
}) => {
  await visit(page, "sandbox");
  await ask(page, "SAVE", "OK");
  await button(page, "See SAVE in Persistence").click();
  await expect(page.getByRole("tab", { name: "Persistence", selected: true })).toBeVisible();
  await expect(button(page, "See SAVE in Persistence")).toBeHidden();

  await button(page, "All panels").click();
  await expectAccessible(page, "[popover]");
  await button(page, "Pin Log beside the open panel").click();
  await page.reload();
  const log = page.getByRole("region", { name: "Log", exact: true });
  await ask(page, "SAVE", "OK");
  await expect(log).toContainText("DB saved on disk");
  await expect(page.getByRole("tabpanel")).toContainText("dump.rdb");

  await button(page, "Where this is in Redis’s source").click();
  await expect(page.getByRole("dialog")).toContainText(/rdb\.c rdbSave.*After 7\.0.*serverLogRaw/);
  await page.keyboard.press("Escape");
  await button(page, "Unpin Log").click();
  await expect(log).toBeHidden();
});

test("a scenario offers the general panels too, and its tabs follow the keyboard", async ({
  page,
}) => {
  await visit(page, "scenario/cache-layers");
  await button(page, "All panels").click();
  await page.getByRole("button", { name: /^Event loop/ }).click();
  await page.getByRole("tab", { name: "Event loop", selected: true }).press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tab", { name: "Layers", selected: true })).toBeFocused();
});
