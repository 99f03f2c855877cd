import { ask, type, visit } from "./shell-page";
import { expect, test } from "./support/test";

test("a stream shows its entries, and a group's cursor and pending entries among them", async ({
  page,
}) => {
  const value = page.locator("[data-value]");
  await visit(page, "sandbox");
  await ask(page, "XGROUP CREATE jobs crew 0 MKSTREAM", "OK");
  await expect(value).toContainText("No entries");
  await type(page, "XADD jobs 1 task <i>wash</i>");
  await type(page, "XADD jobs 2 task dry");
  await expect(value.locator("[data-changed]")).toHaveText("2-0");
  await type(page, "XREADGROUP GROUP crew ada COUNT 1 STREAMS jobs >");
  await expect(value).toContainText(/<i>wash<\/i>.*crew\/ada.*up to 1-0.*1 pending.*2-0/);
  await type(page, "XACK jobs crew 1");
  await expect(value).toContainText("0 pending");
  await expect(value).not.toContainText("crew/ada");
});
