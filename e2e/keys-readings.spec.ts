import { ask, button, type, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("bitmaps, HyperLogLogs and geo sets are drawn as such, and as what they really are", async ({
  page,
}) => {
  const value = page.locator("[data-value]");
  const read = (name: string) => value.getByRole("button", { name, exact: true }).click();
  await visit(page, "sandbox");

  await type(page, "SETBIT days 1 1");
  await type(page, "SETBIT days 7 1");
  await expect(value).toContainText(/2of 8 bits are 1.*0x4101000001/);
  await expect(value.locator("[data-changed]")).toHaveAttribute("title", "offset 7");
  await expectAccessible(page, "[data-value]");
  await read("Bytes");
  await expect(value).toContainText("A41");
  await value.getByRole("switch", { name: "Follow" }).click();

  await ask(page, "PFADD visitors ada bo cy ada", "1");
  await expect(value).toContainText(/≈ 3.*Sparse: 3 of 16,384.*ada → register 10,035/);
  await type(page, "PFDEBUG TODENSE visitors");
  await expect(value).toContainText("Dense: 3 of 16,384");

  await type(page, "GEOADD Sicily 13.361389 38.115556 <b>Palermo 15.087269 37.502669 Catania");
  const map = value.getByRole("img", { name: "The places on a map" });
  const west = await map.getByText("<b>Palermo").boundingBox();
  const east = await map.getByText("Catania").boundingBox();
  expect(west?.x).toBeLessThan(Number(east?.x));
  expect(west?.y).toBeLessThan(Number(east?.y));
  await expect(value.getByRole("row", { name: "Catania" })).toHaveText("Catania15.08737.503");
  await expectAccessible(page, "[data-value]");
  await read("Scores");
  await expect(value).toContainText("3479447370796909");
  await expect(button(page, "Scores")).toHaveAttribute("aria-pressed", "true");
});

test("the pager's slider starts afresh on a key with another page size", async ({ page }) => {
  await visit(page, "sandbox");
  const slider = page.getByRole("slider", { name: "Position in the value" });
  await ask(page, "PFADD visitors a", "(integer) 1");
  await page.getByRole("switch", { name: "Follow" }).click();
  await ask(page, "BITFIELD flags SET u8 0 201 SET u16 100 3333", "(integer) 0");
  await expect(slider).toHaveValue("12704");
  await page.getByText("flags", { exact: true }).first().click();
  await expect(slider).toHaveAttribute("aria-valuetext", "0 to 63");
  expect(await slider.inputValue()).toBe("0");
});
