import { ask, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("each special type opens on its own drawing, which explains what is clicked", async ({
  page,
}) => {
  const panel = page.locator('[data-panel="inspector"]');
  const figure = panel.getByRole("button");
  const says = (text: string) => expect(panel.getByRole("status")).toContainText(text);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "sandbox?panel=inspector");

  await ask(page, "SETBIT b 42 1", "(integer) 0");
  await says("byte 5, mask 00100000");

  await ask(page, "PFADD h ada", "(integer) 1");
  await figure.filter({ hasText: "VAL" }).click();
  await says("VAL is 1 00000 00");
  await expectAccessible(page, '[data-panel="inspector"]');

  await ask(page, "GEOADD g 13.36 38.11 <b>a</b> 15.08 37.5 b", "(integer) 2");
  await says("The 52 bits of b’s score");
  await ask(page, "GEOSEARCH g FROMMEMBER b BYRADIUS 100 km", '1) "b"');
  await says("found 1 inside");

  await ask(page, "XADD s 5-0 dish tea", '"5-0"');
  await ask(page, "XADD s 9-1 dish rice", '"9-1"');
  await figure.filter({ hasText: "rice" }).click();
  await says("9-1 is the node’s ID + (4, 1)");
  await ask(page, "XGROUP CREATE s cooks 0", "OK");
  await ask(page, "XREADGROUP GROUP cooks ann COUNT 1 STREAMS s >", '"tea"');
  await says("The cursor moved past 1 entry");
  await expectAccessible(page, '[data-panel="inspector"]');
});

test("side by side, the figures stay whole when the console takes its room", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "scenario/special-types?beside=geo&visitors=100&places=20&t=28000000000");
  await expect(page.getByRole("columnheader", { name: "measured" })).toBeVisible();
  const card = page.locator('[data-panel="inspector"]');
  const before = await card.evaluate((element) => element.clientHeight);
  await ask(page, "PING", "PONG");
  await expect.poll(() => card.evaluate((element) => element.clientHeight)).toBeLessThan(before);
  const figures = card.getByRole("group", { name: "The value as it lies in memory" });
  await expect
    .poll(() => figures.evaluateAll((all) => all.map((it) => it.scrollHeight - it.clientHeight)))
    .toEqual([0, 0]);

  const knobs = page.getByTitle("Knobs");
  await expect(knobs).toContainText("Places");
  await page.getByLabel("Variant to run beside it").selectOption("");
  await expect(knobs).not.toContainText("Places");
});
