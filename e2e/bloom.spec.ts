import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

const panelOf = (page) => page.getByRole("tabpanel", { name: "Bloom filter" });

test("typed items land, a false positive is found and confirmed, and a download warns", async ({
  page,
}) => {
  const panel = panelOf(page);
  const caption = panel.getByRole("status");
  await visit(page, "sandbox?panel=bloom");
  await button(page, "Make a small one").click();
  await expect(panel.locator("[data-landing]")).toHaveCount(5);
  await ask(page, "BF.EXISTS drinks <b>beer</b>", "(integer) 0");
  await expect(caption).toContainText("Adding <b>beer</b> would have set it");
  await expect(panel.locator("[data-proof]")).toHaveCount(1);

  await button(page, "Find me a false positive").click();
  await expect(panel.locator("[data-other]")).toHaveCount(5);
  const stranger = await caption.locator("strong").textContent();
  await ask(page, `BF.EXISTS drinks ${stranger}`, "(integer) 1");
  await expect(caption).toContainText(`A false positive: ${stranger}`);
  await button(page, "What if I delete?").click();
  await expect(caption).toContainText("So there is no BF.DEL");
  await expectAccessible(page, "[role=tabpanel]:has([data-bits])");

  await button(page, "Download").click();
  await button(page, "dump.rdb").click();
  await expect(page.getByText("plain Redis 7.0 cannot load")).toBeVisible();
  await page.getByRole("tab", { name: "Keys" }).click();
  await expect(page.locator("[data-sub-filter]")).toContainText("of 30 items, 192 bits");
});

test("a hash's row zooms from millions of bits to its own, and a reload keeps them", async ({
  page,
}) => {
  const panel = panelOf(page);
  await visit(page, "sandbox?panel=bloom");
  await ask(page, "BF.INSERT big CAPACITY 1000000 ITEMS tea", "1) (integer) 1");
  await expect(panel).toContainText(/Each cell is [\d,]+ bits/);
  await expect(panel.locator("[data-landing]")).toHaveCount(8);
  await panel.getByTitle("Zoom in on bit").first().click();
  await expect(panel.getByRole("slider")).toBeVisible();
  await expect(panel.locator("[data-landing]")).toHaveCount(1);

  await page.reload();
  await expect(panel).toContainText("1 of 1,000,000 items");
  await ask(page, "BF.EXISTS big tea", "(integer) 1");
});

test("side by side, the overfilled filter lets most strangers through", async ({ page }) => {
  await visit(page, "scenario/bloom-filter?variant=scaling&beside=overfilled&t=12200000000");
  const panel = panelOf(page);
  await expect(panel).toContainText("400 items, sized for 80");
  await expect(panel.locator('[data-side="0"] [data-part]')).toHaveCount(3);
  const [scaling, overfilled] = await panel.locator("[data-measured]").allTextContents();
  expect(parseFloat(scaling.slice(1))).toBeLessThan(2);
  expect(parseFloat(overfilled.slice(1))).toBeGreaterThan(50);
});
