import { readFileSync } from "node:fs";
import { article } from "./lesson-page";
import { button } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const stop = (page, title) =>
  page.getByRole("listitem").filter({ has: page.getByRole("heading", { name: title }) });

async function pick(page, name, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  await (await chooser).setFiles({ name, mimeType: "application/json", buffer });
}

test("two tabs add up, and the file merges into a browser that stores nothing", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await page.goto("./#/lesson/first-steps");
  await other.goto("./#/lesson/reactor");
  for (const tab of [page, other]) await button(tab, "Next").click();
  await page.getByRole("link", { name: "Course" }).click();
  await button(other, "Next").click();
  await expect(stop(page, "First steps")).toContainText("2 of");
  await expect(stop(page, "One thread, many clients")).toContainText("3 of");
  await page.getByLabel("Your name").fill("李雷");
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const file = readFileSync(await (await download).path());
  await page.reload();
  await expect(stop(page, "One thread, many clients")).toContainText("3 of");
  await expectAccessible(page);

  await other.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await other.goto("./#/lesson/first-steps?step=4");
  await other.reload();
  await expect(article(other)).toContainText("Step 4 of");
  await other.getByRole("link", { name: "Course" }).click();
  await expect(other.getByText("Export your progress before you close")).toBeVisible();
  await pick(other, "cut.json", file.subarray(0, -20));
  await expect(other.getByRole("alert")).toContainText("“cut.json” is damaged");
  await expect(stop(other, "First steps")).toContainText("1 of");
  await pick(other, "mine.json", file);
  await expect(stop(other, "First steps")).toContainText("3 of");
  await expect(stop(other, "One thread, many clients")).toContainText("3 of");
  await expect(other.getByLabel("Your name")).toHaveValue("李雷");

  page.once("dialog", (dialog) => void dialog.accept());
  await button(page, "Erase").click();
  for (const tab of [page, other]) await expect(tab.getByLabel("Your name")).toHaveValue("");
});
