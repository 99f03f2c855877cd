import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

test("in the sandbox a typed key finds the slot that the server gives it", async ({ page }) => {
  const panel = page.getByRole("tabpanel", { name: "Slots" });
  const route = panel.locator("[data-route]");
  const input = panel.getByLabel("Where does this key go?");
  await visit(page, "sandbox?topology=cluster&panel=slots");
  await input.fill("{<b>商品</b>}:1");
  await expect(route.locator("code")).toHaveText("<b>商品</b>");
  const slot = (await route.getByText(/^slot \d+$/).innerText()).replace("slot ", "");
  await ask(page, "CLUSTER KEYSLOT {<b>商品</b>}:1", `(integer) ${slot}`);

  await input.fill("a b");
  await expect(route).toContainText("CROSSSLOT");
  await input.fill("{a}1 {a}2");
  await expect(route).toContainText("One slot");
  await button(page, "Zoom in").click();
  await button(page, "Zoom in").click();
  await expect(panel.getByTitle("keys: 0")).toHaveCount(64);

  await expect(panel.getByRole("status")).toContainText("SET a key");
  await ask(page, "SET {a}1 x", "OK");
  await expect(panel.getByTitle("keys: 1")).toHaveText("15495");
  await expect(panel).toContainText("MOVED 15495");
});

test("a slot that is half moved shows its ASKs", async ({ page }) => {
  const panel = page.getByRole("tabpanel", { name: "Slots" });
  await visit(page, "scenario/cluster-slots?variant=reshard&t=4000000000");
  await expect(panel.getByRole("status")).toContainText("Slot 38 is on two nodes");
  await expect(panel.getByText("-ASK")).toBeVisible();
  await ask(page, "GET {shop:526}:item:0", "some value");
  await expectAccessible(page, "[role=tabpanel]:has([data-route])");
});

test("a server added by hand moves most keys under modulo, and few on a ring", async ({ page }) => {
  await visit(page, "scenario/client-sharding?variant=modulo&beside=ring");
  await button(page, "Add a server").click();
  await expect(page.locator("[data-moved]")).toHaveText([/^7\d%$/, /^2\d%$/]);
});
