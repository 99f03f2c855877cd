import { article } from "./lesson-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("search and the glossary lead to the step, from either language", async ({ page }) => {
  await page.goto("./#/course");
  await page.getByRole("searchbox").fill("why count with incr");
  await page.keyboard.press("Enter");
  const results = page.getByRole("list", { name: "Results" });
  await expect(page.getByRole("status")).toContainText("results");
  await expectAccessible(page);
  await results.getByRole("link", { name: "Why count with INCR" }).click();
  await expect(article(page)).toContainText("Why count with INCR");

  await page.goBack();
  await page.getByRole("searchbox").fill("什么是缓存击穿");
  await expect(results.locator("a[href='#/scenario/cache-breakdown']")).toBeVisible();
  await results.getByRole("link").first().click();
  const term = page.locator("li[aria-current]");
  await expect(term).toBeInViewport();
  await expect(term).toContainText(/Cache breakdown.*缓存击穿/);
  await page.getByRole("searchbox").fill("跳表");
  await expectAccessible(page);
  await page.getByRole("listitem").filter({ hasText: /^Span/ }).getByRole("link").click();
  await expect(article(page)).toHaveAccessibleName("Finding a rank");
});
