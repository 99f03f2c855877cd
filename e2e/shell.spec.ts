import { ask, button, clock, playFlatOut, summary, transcript, type, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("the empty sandbox loads sample data, and keeps it while a scenario is open", async ({
  page,
}) => {
  await page.goto("./#/sandbox");
  await expect(page.getByRole("article")).toContainText("kept in this browser");
  await button(page, "Load sample data").click();
  await expect(transcript(page)).toContainText(/DBSIZE\s*\(integer\) 11/);
  await expect(page.getByRole("tabpanel", { name: "Keys" })).toContainText("user:李白");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Scenarios" }).click();
  await expectAccessible(page);
  await page.getByRole("heading", { name: "I/O threads" }).getByRole("link").click();
  await ask(page, "EXISTS greeting", "(integer) 0");
  await page.getByRole("link", { name: "Sandbox" }).click();
  await expect(page.getByRole("tabpanel", { name: "Keys" })).toContainText("user:李白");
  await ask(page, "GET greeting", "hello, 世界 👋");
});

test("reload, Back and a change of language resume at the same place", async ({ page }) => {
  await visit(page, "scenario/reactor");
  await page.getByRole("combobox", { name: "Variant", exact: true }).selectOption("slow-command");
  await page.getByRole("tab", { name: "I/O threads" }).click();
  await page.getByRole("button", { name: /^Knobs/ }).click();
  await page.getByRole("group", { name: "Clients" }).getByRole("textbox").fill("９");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.getByRole("slider", { name: "Timeline" }).fill("500");
  await expect(page).toHaveURL(/variant=slow-command&clients=9&panel=threads&t=\d+$/);
  const [address, time] = [page.url(), await clock(page).innerText()];
  const caption = page.getByRole("tabpanel").getByRole("status");
  const sentence = await caption.innerText();

  await page.reload();
  await expect(clock(page)).toHaveText(time);
  await expect(caption).toHaveText(sentence);
  await expect(page.getByRole("article")).toContainText("I/O multiplexing");

  await page.getByRole("combobox", { name: "Variant", exact: true }).selectOption("multiplexed");
  await expect(clock(page)).toHaveText("0");
  await page.goBack();
  await expect(clock(page)).toHaveText(time);
  await expect(caption).toHaveText(sentence);

  await button(page, "中文").click();
  await expect(page.getByRole("article")).toContainText("I/O 多路复用");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(clock(page)).toHaveText(time);
  expect(page.url()).toBe(address);
});

test("a reload in mid-play pauses where the run had got to", async ({ page }) => {
  await visit(page, "scenario/io-threads");
  await button(page, "Play").click();
  await expect(page).toHaveURL(/t=\d{5,}$/);
  await page.reload();
  await expect(clock(page)).toContainText("µs");
  await expect(button(page, "Play")).toBeVisible();
});

test("a live knob acts on the run, and a knob out of range is refused", async ({ page }) => {
  await visit(page, "scenario/reactor?t=500000");
  await expect(clock(page)).toHaveText("500 µs");
  await page.getByRole("button", { name: /^Knobs/ }).click();
  await page
    .getByRole("group", { name: "Think time" })
    .getByRole("button", { name: "1 ms" })
    .click();
  await expect(page.locator("[data-mark=knob]")).toHaveCount(1);
  await expect(clock(page)).toHaveText("500 µs");

  await page.getByRole("textbox", { name: "Clients" }).fill("100000");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Enter a whole number from 1 to");
  await expect(page).toHaveURL(/reactor\?thinkTime=1000&t=500000$/);
  await expectAccessible(page);
});

test("a bad address names its fault, shows it as text and offers a way on", async ({ page }) => {
  for (const [route, message] of [
    ["constructor/one", "There is no page at “#/constructor/one”"],
    ["lesson/nope", "There is no lesson named “nope”"],
    ["lesson/reactor?step=99", "“step” must be in the range 1–"],
    ["scenario/nope", "There is no scenario named “nope”"],
    ["sandbox?panel=<b>x</b>", "“panel” cannot be “<b>x</b>”"],
    ["scenario/reactor?varient=slow-command", "“varient” is not a parameter here"],
    ["scenario/reactor?seed=abc", "“seed” must be a whole number"],
    ["scenario/reactor?clients=0", "“clients” must be in the range"],
  ]) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: /from the start/ }).click();
  await ask(page, "PING", "PONG");
});

test("a stopped server shows its log and starts again; defaults escape a password", async ({
  page,
}) => {
  await visit(page, "sandbox");
  await type(page, "SHUTDOWN NOSAVE");
  const card = page.getByRole("region", { name: "The server has stopped" });
  await expect(card).toContainText(/shutdown/i);
  await button(page, "Start server").click();
  await expect(card).toBeHidden();

  await ask(page, "SET tea oolong", "OK");
  await ask(page, "CONFIG SET requirepass forgotten", "OK");
  await ask(page, "reset", "RESET");
  await ask(page, "STRLEN tea", "NOAUTH");
  await button(page, "Restart and shortcuts").click();
  await button(page, "Restart with default settings").click();
  await ask(page, "GET tea", "oolong");
});

test.describe("in the dark", () => {
  test.use({ colorScheme: "dark", viewport: { width: 1280, height: 720 } });

  test("two variants end on a summary that shows the slow command", async ({ page }) => {
    await visit(page, "scenario/reactor?beside=slow-command");
    await playFlatOut(page);
    const worst = summary(page).getByRole("row", { name: "Worst latency" }).getByRole("cell");
    expect(parseFloat(await worst.last().innerText())).toBeGreaterThan(10);
    await expect(summary(page)).toContainText("Modelled figures");
    await expectAccessible(page);
  });
});

test.describe("on a Chinese phone", () => {
  test.use({
    locale: "zh-CN",
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
  });

  test("the three parts are tabs, and nothing is wider than the screen", async ({ page }) => {
    await page.goto("./#/scenario/io-threads");
    await page.getByRole("button", { name: "CONFIG GET io-threads*" }).tap();
    await expect(page.getByRole("tab", { name: "控制台" })).toHaveAttribute(
      "aria-selected",
      "true",
    );
    await expect(transcript(page)).toContainText("io-threads-do-reads");
    await expect(page.getByRole("article")).toBeHidden();

    await page.getByRole("tab", { name: "图示" }).tap();
    await expect(page.getByRole("tabpanel")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "播放")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(page);
  });
});
