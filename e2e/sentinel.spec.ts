import type { Locator, Page } from "@playwright/test";
import { ask, playFlatOut, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const at = (variant: string, seconds: number): string =>
  `scenario/sentinel-failover?variant=${variant}&t=${seconds * 1e9}`;
const act = (page: Page, name: string): Locator => page.getByRole("region", { name });
const caption = (page: Page): Locator => page.getByRole("tabpanel").getByRole("status");

test("a split brain is told from the verdicts to the lost writes", async ({ page }) => {
  await visit(page, at("split-brain", 10));
  const verdicts = act(page, "Is it down?").getByRole("img");
  await expect(verdicts).toHaveAccessibleName(/hold m1 to be down: 2\./);
  await expect(act(page, "Who will act?").getByRole("img")).toHaveAccessibleName(
    /^2 votes win, s2 → (s\d), s3 → \1$/,
  );
  await expect(act(page, "Which replica?").locator('[data-weight="decides"]')).toContainText(
    "offset",
  );
  await expect(act(page, "Tell the clients").getByRole("heading", { level: 4 })).toHaveText([
    "app1 uses m1",
    "app2 uses r2",
  ]);
  await expect(caption(page)).toContainText("Two masters");
  await expectAccessible(page);

  await playFlatOut(page);
  await expect(page.getByRole("group", { name: "Roles over time" })).toContainText(/\d+ lost/);
});

test("a lone Sentinel says in the console why it cannot act", async ({ page }) => {
  await visit(page, at("no-quorum", 9));
  await expect(caption(page)).toContainText("SDOWN can never become ODOWN");
  await ask(page, "SENTINEL CKQUORUM mymaster", "NOQUORUM 1 usable Sentinels");
});
