import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { article, inLesson } from "./lesson-page";
import { ask, button } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const TEMPLATE = readFileSync("src/ui/course/editor/template.en.md", "utf8");
const source = (page) => page.getByRole("textbox", { name: "The lesson’s Markdown" });
const findings = (page) => page.getByRole("region", { name: "Mistakes" });
const downloaded = async (page, name) => {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await download).path());
};

test("a draft is previewed, checked by line, and kept", async ({ page }) => {
  await page.goto("./#/editor");
  await expect(article(page)).toHaveAccessibleName("Add one");
  await source(page).fill(TEMPLATE.replace("right: true", "rihgt: true"));
  await findings(page).getByRole("button", { name: /rihgt/ }).click();
  await expect(source(page)).toBeFocused();
  expect(await source(page).evaluate((it) => it.value.slice(it.selectionStart))).toMatch(
    /^ +rihgt/,
  );
  await expectAccessible(page);

  const edited = TEMPLATE.replace("(integer) 1", "(integer) 2").replace("Add one", "Add <b>");
  await source(page).fill(edited);
  await button(page, "Play and check").click();
  await findings(page)
    .getByRole("button", { name: /\(integer\) 1/ })
    .click();
  await expect(article(page)).toHaveAccessibleName("Add <b>");
  await page.keyboard.press("ControlOrMeta+End");
  await expect(article(page)).toHaveAccessibleName("In an interview");
  await expect(source(page)).toBeFocused();

  const starts = page.getByRole("combobox", { name: "Start from" });
  await starts.selectOption("First steps");
  await expect(article(page)).toHaveAccessibleName("Store something");
  await page.reload();
  await expect(source(page)).toHaveValue(/title: First steps/);
  await starts.selectOption("Counting visitors");
  await expect(source(page)).toHaveValue(edited);
  expect(String(await downloaded(page, "Download"))).toBe(edited);
});

test("a lesson is fetched when asked for, taken apart from the built-in ones, and marked", async ({
  page,
}) => {
  const own = TEMPLATE.replace("minutes:", "id: first-steps\nminutes:");
  const bodies = { own, closed: own, page: "<!doctype html><p>Sign in", huge: own.repeat(300) };
  const asked = [];
  const server = createServer(({ url }, response) => {
    const name = url.slice(1);
    asked.push(name);
    if (name !== "closed") response.setHeader("Access-Control-Allow-Origin", "*");
    response.writeHead(name in bodies ? 200 : 404).end(bodies[name]);
  }).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  await page.goto("./#/editor");
  await button(page, "Open URL").click();
  const fetchFrom = async (name) => {
    await page.getByLabel("The address").fill(`http://127.0.0.1:${server.address().port}/${name}`);
    expect(asked).not.toContain(name);
    await page.keyboard.press("Enter");
  };
  const causes = { closed: "CORS", gone: "404", page: "HTML", huge: "200 kB" };
  for (const [name, cause] of Object.entries(causes)) {
    await fetchFrom(name);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expect(source(page)).toHaveValue(TEMPLATE);
  await fetchFrom("own");
  await expect(source(page)).toHaveValue(own);
  server.close();

  await button(page, "Take the lesson").click();
  await expect(source(page)).toHaveCount(0);
  await expect(article(page)).toHaveAccessibleName("Add one");
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await button(page, "Close").click();
  await page.goto(link);
  await expect(page.getByText("Shared with you").first()).toBeVisible();
  for (const title of ["Predict, then see", "Challenge: three visits"]) {
    await button(page, "Next").click();
    await expect(article(page)).toHaveAccessibleName(title);
  }
  await ask(page, "INCRBY visits 3", "(integer) 3");
  await inLesson(page, "Check my answer").click();
  await expect(article(page)).toContainText("Solved.");
  await page.getByRole("link", { name: "Course", exact: true }).click();
  await expect(page.getByRole("link", { name: "Begin: First steps" })).toBeVisible();

  const handIn = await downloaded(page, "Export");
  await page.getByRole("link", { name: "Mark a class" }).click();
  await expect(button(page, "Choose files")).toBeVisible();
  const add = (name, buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await add("ada.json", handIn);
  await expect(page.getByText("Add its .md file to have it judged")).toBeVisible();
  await add("own.md", Buffer.from(own));
  await expect(button(page, "Passed")).toBeVisible();
});
