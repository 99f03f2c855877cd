import { ask, button, type, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const parts = (page) => {
  const panel = page.getByRole("tabpanel", { name: "Keys" });
  const list = panel.getByRole("listbox");
  return {
    panel,
    list,
    rows: list.getByRole("option"),
    value: panel.locator("[data-value]"),
    caption: panel.getByRole("status"),
  };
};

test("the empty panel fills with examples, and follows each change until a key is picked", async ({
  page,
}) => {
  const { list, rows, value, caption } = parts(page);
  await visit(page, "sandbox");
  await button(page, "Fill it with examples").click();
  await expect(rows).toHaveCount(11);
  await type(page, "SADD lucky-numbers nine");
  await expect(caption).toContainText("from intset to hashtable");
  await expect(value.locator("[data-changed]")).toHaveText("nine");
  await type(page, "LPOP orders");
  await expect(value.locator("del")).toHaveText("oolong ×2");
  await expectAccessible(page, "[role=tabpanel]:has([data-value])");

  await list.press("End");
  await list.press("ArrowUp");
  await expect(value.getByRole("heading")).toHaveText("user:李白");
  await type(page, "DEL visits");
  await expect(caption).toContainText("DEL removed visits");
  await expect(value).toContainText("长安");
  await page.getByRole("searchbox").fill("李");
  await expect(rows).toHaveText([/^user:李白/]);
});

test("markup and control bytes stay text, and an expired key is shown until it is touched", async ({
  page,
}) => {
  const { panel, rows, value, caption } = parts(page);
  await visit(page, "sandbox");
  await ask(page, String.raw`SET "<img src=x>\x1b{{n}}" "<i>v</i>"`, "OK");
  await expect(rows).toContainText([String.raw`<img src=x>\x1b{{n}}`]);
  await expect(caption).toContainText(String.raw`<img src=x>\x1b{{n}}`);
  await expect(value).toContainText("<i>v</i>");
  await expect(panel.locator("img, i")).toHaveCount(0);

  await ask(page, "DEBUG SET-ACTIVE-EXPIRE 0", "OK");
  await type(page, "SET brief 1 PX 200");
  await expect(value).toContainText("expired but still stored");
  await type(page, "GET brief");
  await expect(caption).toContainText("Lazy expiry");
  await expect(rows).toHaveCount(1);
});

test("more keys than the list has slots can be scrolled to the end, and searched while paused", async ({
  page,
}) => {
  const { panel, list, rows } = parts(page);
  await visit(page, "sandbox");
  await type(page, "DEBUG POPULATE 50000");
  await expect(panel).toContainText("50,000 keys, in hash order");
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(rows.last()).toHaveAttribute("aria-posinset", "50000");
  await list.press("Home");
  await expect(list.getByRole("option", { selected: true })).toHaveAttribute("aria-posinset", "1");
  await button(page, "Pause").click();
  await page.getByRole("searchbox").fill("key:4999?");
  await expect(panel).toContainText("10 matches, by name");
});
