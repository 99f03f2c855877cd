import type { Page } from "@playwright/test";
import { ask, button, playFlatOut, summary, type, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const panel = (page: Page) => page.getByRole("tabpanel");
const caption = (page: Page) => panel(page).getByRole("status");
const opinion = (page: Page, observer: string, subject: string) =>
  panel(page).getByTitle(new RegExp(`^${subject}, as ${observer} sees it`));
const at = (seconds: number) => `t=${seconds * 1e9}`;

test("across a partition, each side has a picture of its own", async ({ page }) => {
  await visit(page, `scenario/cluster-failover?variant=partition&${at(11)}`);
  await expect(caption(page)).toContainText("A has been replaced, and has not heard");
  await expect(opinion(page, "A", "A")).toHaveText("masterepoch 1");
  await expect(opinion(page, "A", "A1")).toContainText("PFAIL");
  await expect(opinion(page, "B", "A")).toHaveText("FAILno slots");
  await expect(opinion(page, "B", "A1")).toHaveText("masterepoch 4");
  await expect(panel(page).getByText("voted for A1")).toHaveCount(2);
  await expectAccessible(page);
  await playFlatOut(page);
  const lost = summary(page).getByRole("row", { name: /Confirmed writes lost/ });
  await expect(lost.getByRole("cell")).toHaveText(/^[1-9]\d*$/);
});

test("without a majority nobody is elected, until a replica is told to take over", async ({
  page,
}) => {
  await visit(page, `scenario/cluster-failover?variant=majority-lost&outage=15&${at(9)}`);
  await expect(caption(page)).toContainText("FAIL takes 2 masters, and too few are left");
  await button(page, "Play").click();
  await type(page, "CONNECT A1");
  await ask(page, "CLUSTER FAILOVER TAKEOVER", "OK");
  await expect(opinion(page, "C", "A1")).toHaveText("masterepoch 4");
});
