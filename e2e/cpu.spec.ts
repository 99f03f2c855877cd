import { visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("one thread's time is system calls, while Memcached's workers meet at a hot key", async ({
  page,
}) => {
  const panel = page.getByRole("tabpanel");
  await visit(page, "scenario/thread-models?beside=memcached&threads=8&hotKey=100&t=2000000");
  await expect(panel.getByRole("status")).toContainText(
    /Left: one thread, with 9\d% of its time in system calls. Right: \d+% of requests wait for a lock/,
  );
  await expect(panel).toContainText("A model, at the prices that Redis pays");
  await expect(panel.getByText(/^worker \d$/)).toHaveCount(8);
  await panel.getByRole("button", { name: /^lock wait/ }).click();
  await expect(panel.getByRole("status")).toContainText("This one sleeps");
  await expectAccessible(page);
});
