import { visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("the teller cuts into a pipeline, and not into a transaction", async ({ page }) => {
  const panel = page.getByRole("tabpanel");
  await visit(page, "scenario/pipelining?beside=multi&t=2000000");
  await expect(panel.getByRole("status")).toContainText(
    /Left: another client cut in after GET number 1,024. Right: one command read every account/,
  );
  await expect(panel.locator('[data-side="0"]')).toContainText("Total 1,200,001, off by 1");
  await expect(panel.locator('[data-side="1"]')).toContainText("✓ Total 1,200,000");
  await panel.getByText("512 commands").first().click();
  await expect(panel.getByRole("status")).toContainText("Commands run back to back: 512");
  await expectAccessible(page);
});
