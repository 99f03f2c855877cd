import { ask, button, visit } from "./shell-page";
import { expect, test } from "./support/test";

test("a tracking console is told when another client changes its key", async ({ page }) => {
  await visit(page, "sandbox");
  await ask(page, "HELLO 3", "standalone");
  await ask(page, "CLIENT TRACKING ON", "OK");
  await ask(page, "GET price", "(nil)");
  await button(page, "Open another client").click();
  await ask(page, "SET price 10", "OK");
  await page.getByRole("switch", { name: "Side by side" }).click();
  await expect(page.getByRole("log", { name: "client 1" })).toContainText(
    /"invalidate".*"price".*no longer valid/s,
  );
});

test("a lock-out outlives a reload, and default settings end it", async ({ page }) => {
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong", "OK");
  await ask(page, "ACL SETUSER default -@all", "OK");
  await page.reload();
  await ask(page, "STRLEN tea", "NOPERM");
  await ask(page, "acl setuser default +@all", "Restart with default settings");
  await button(page, "Restart and shortcuts").click();
  await button(page, "Restart with default settings").click();
  await ask(page, "GET tea", "oolong");
});
