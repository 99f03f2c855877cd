import { readFile } from "node:fs/promises";
import { article, inLesson, panel } from "./lesson-page";
import { button, transcript, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

async function present(page, route) {
  await visit(page, route);
  await button(page, "Present").click();
  await expect(page.getByRole("banner")).toBeHidden();
}

/** How many presses it takes depends on how much text there is to scroll through. */
async function forwardUntil(page, shown) {
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(shown).toBeVisible({ timeout: 20 });
  }).toPass({ intervals: [0] });
}

test("a clicker alone gets through a lesson, and the room sees no notes", async ({ page }) => {
  await present(page, "lesson/reactor");
  expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  const opening = page.waitForEvent("popup");
  await button(page, "Speaker notes").click();
  const notes = await opening;
  await expect(notes.getByRole("main")).toContainText("Ask first how the class");
  await expect(notes.getByRole("main")).toContainText("Answer: It asks the kernel");
  await expect(page.locator("body")).not.toContainText("Ask first how the class");

  const input = page.getByRole("textbox", { name: "Redis console" });
  await expect(input).toBeHidden();
  await button(page, "Keep the console").click();
  await expect(input).toBeVisible();

  const answer = page.getByText("watches them all");
  await expect(answer).toBeHidden();
  await page.keyboard.press(".");
  await expect(button(page, "Show the screen again")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Show the screen again")).toBeHidden();
  await expect(answer).toBeHidden();
  await forwardUntil(notes, answer);
  await forwardUntil(notes, notes.getByRole("heading", { name: "Follow one command" }));
  await notes.close();

  await input.pressSequentially("GET a.b");
  await expect(input).toHaveValue("GET a.b");
  await input.clear();
  await forwardUntil(page, page.getByText("It was read from the socket"));
  await expect(transcript(page)).toContainText(/SET drink tea\s*OK/);
  await forwardUntil(page, page.getByText("You already know their names"));
  await expect(inLesson(page, "Run the solution")).toBeHidden();
  await forwardUntil(page, page.getByText("It walks the whole keyspace"));

  await expect(async () => {
    await page.keyboard.press("PageUp");
    await expect(page).toHaveURL(/step=6/, { timeout: 20 });
  }).toPass({ intervals: [0] });
  await expect(page.getByText("You already know their names")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("banner")).toBeVisible();
});

test("a panel is maximised, and saved in its own colours", async ({ page }) => {
  await visit(page, "lesson/reactor");
  await panel(page).hover();
  await button(page, "Maximise").click();
  await expect(article(page)).toBeHidden();
  expect((await panel(page).boundingBox())?.width).toBeGreaterThan(1200);
  const saving = page.waitForEvent("download");
  await button(page, "Save as PNG").click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe("reactor-loop.png");

  const png = await readFile(await download.path(), "base64");
  const { width, black, coloured } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(300, 150).getContext("2d");
    if (!context) throw new Error("There is no canvas");
    context.drawImage(image, 0, 0, 300, 150);
    const pixels = [...new Uint32Array(context.getImageData(0, 0, 300, 150).data.buffer)];
    const black = pixels.filter((pixel) => (pixel & 0xffffff) === 0).length;
    const coloured = pixels.filter((pixel) => Math.abs((pixel & 255) - ((pixel >> 16) & 255)) > 40);
    return { width: image.width, black, coloured: coloured.length };
  }, png);
  expect(width).toBeGreaterThan(2400);
  // A drawing that has lost its stylesheet is filled with black.
  expect(black).toBe(0);
  expect(coloured).toBeGreaterThan(100);
  await page.keyboard.press("Escape");
  await expect(article(page)).toBeVisible();
});

test("a playlist is made of a moment and a lesson, and is presented in order", async ({ page }) => {
  await visit(page, "scenario/reactor?t=300000");
  await button(page, "Share").click();
  const moment = await page.getByRole("dialog").locator("input[readonly]").inputValue();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Course", exact: true }).click();
  await page.getByRole("link", { name: "a lecture of 90 minutes" }).click();
  await expect(page.getByRole("main").getByRole("listitem").last()).toContainText("73–90 min");
  await page.goBack();

  await page.getByRole("link", { name: "Make a playlist" }).click();
  await button(page, "Add the lesson").click();
  const link = page.getByLabel("Paste a link from Share");
  await link.fill(moment.slice(0, -20));
  await link.press("Enter");
  await expect(page.getByRole("alert")).toContainText("cut short");
  await link.fill(moment);
  await link.press("Enter");
  await page.getByLabel("Title of the moment").fill("<b>Poll</b>");
  await page.getByRole("button", { name: "Move up" }).last().click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Done: get the link" }).click();
  await page.reload();
  await expect(page.getByRole("main").getByRole("listitem").first()).toContainText("<b>Poll</b>");

  await button(page, "Present").click();
  await expect(page.getByRole("banner")).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(article(page)).toContainText("<b>Poll</b>");
  await forwardUntil(page, inLesson(page, "SET drink tea"));
  await expect(page).toHaveURL(/item=2/);
});
