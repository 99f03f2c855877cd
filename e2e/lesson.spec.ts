import { article, inLesson, panel } from "./lesson-page";
import { ask, button, clock, transcript, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

async function tabTo(page, target, key = "Tab") {
  const element = await target.elementHandle();
  for (let presses = 0; presses < 60; presses++) {
    if (await element.evaluate((node) => node === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} does not reach ${target}`);
}

test("first-steps is completed by keyboard alone", async ({ page }) => {
  const press = async (target, key?) => {
    await tabTo(page, target, key);
    await page.keyboard.press("Enter");
  };
  const next = async () => {
    await press(button(page, "Next"));
    await expect(article(page).getByRole("heading", { level: 2 })).toBeFocused();
  };
  await page.goto("./");
  await press(page.getByRole("link", { name: "Start the five-minute lesson" }));
  await press(inLesson(page, "SET drink tea"));
  await expect(panel(page)).toContainText("drink");

  await next();
  await expect(inLesson(page, "INCRBY")).toBeHidden();
  await press(inLesson(page, "An error"));
  await expect(article(page).getByRole("status").first()).toContainText("Not quite.");
  await press(inLesson(page, "INCRBY"));
  await expect(transcript(page)).toContainText("(integer) 10");

  await next();
  await press(inLesson(page, "SET code"));
  await press(inLesson(page, "Skip a minute"));
  await press(inLesson(page, "GET code"));
  await expect(transcript(page)).toContainText(/OK.*GET code\s*\(nil\)/s);
  await next();
  await press(inLesson(page, "Never"));
  await next();

  const answer = async (command) => {
    await tabTo(page, page.getByRole("textbox", { name: "Redis console" }));
    await page.keyboard.type(`${command}\n`);
    await expect(transcript(page)).toContainText(new RegExp(`${command}\\s*(OK|\\(integer)`));
    await press(inLesson(page, "Check my answer"), "Shift+Tab");
  };
  await answer("SET session ada");
  await expect(article(page)).toContainText(/Not yet.*300 seconds to live.*-1/);
  await press(inLesson(page, "Hint"));
  await expect(article(page)).toContainText("counts in seconds");
  await expect(article(page)).not.toContainText("The login code");
  await answer("EXPIRE session 300");
  await expect(article(page)).toContainText("Solved.");

  await next();
  await press(article(page).locator("summary").last());
  await press(inLesson(page, "Show the proof"));
  await expect(transcript(page)).toContainText(/TTL code\s*\(integer\) -1/);
  await expect(article(page)).toContainText("Lesson complete.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("first-steps is completed by touch, with each result in sight", async ({ page }) => {
    const inSight = (locator) => expect(locator).toBeInViewport({ ratio: 0.9 });
    const next = () => button(page, "Next").tap();
    await page.goto("./#/lesson/first-steps");
    await inLesson(page, "SET drink tea").tap();
    await inSight(article(page).getByText("OK", { exact: true }));
    await inSight(panel(page).getByText("drink").first());
    await expectAccessible(page);

    await next();
    await inLesson(page, /^1$/).tap();
    await inSight(article(page).getByText("Right."));
    await next();
    await inLesson(page, "SET code").tap();
    await inLesson(page, "Skip a minute").tap();
    await inLesson(page, "GET code").tap();
    await inSight(article(page).getByText("(nil)"));
    await next();
    await inLesson(page, "Never").tap();
    await next();

    await page.getByRole("tab", { name: "Console" }).tap();
    await ask(page, "SETEX session 300 ada", "OK");
    await page.getByRole("tab", { name: "Guide" }).tap();
    await inLesson(page, "Check my answer").tap();
    await inSight(article(page).getByText("Solved."));
    await next();
    await expect(article(page)).toContainText("Lesson complete.");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("a step opens with its picture, which neither answers for the learner nor hides the text", async ({
    page,
  }) => {
    const caption = panel(page).getByRole("status").locator("span").first();
    await page.goto("./#/lesson/aof-rewrite");
    await expect(panel(page).getByText("1.incr.aof")).toBeVisible();
    await expect(caption).toBeHidden();
    await inLesson(page, "It reads the log").tap();
    await expect(caption).toBeVisible();

    await page.goto("./#/lesson/cache-outage?step=3");
    await expect(caption).toContainText("Redis is down");
    await expect(article(page)).toBeInViewport();

    await page.goto("./#/lesson/cache-consistency?step=3");
    await expect(panel(page).getByRole("button", { name: "Restart" })).toBeVisible();
    await expect(button(page, "Find a bad order")).toBeHidden();
  });
});

test("a step builds its own world again, and leaves the sandbox alone", async ({ page }) => {
  const spoil = async () => {
    await ask(page, "FLUSHALL", "OK");
    await ask(page, "MULTI", "OK");
  };
  const expectRebuilt = async () => {
    await expect(transcript(page)).toBeEmpty();
    await ask(page, "GET code", '"4821"');
  };
  await visit(page, "sandbox");
  await ask(page, "SET mine kept", "OK");
  await page.goto("./#/lesson/first-steps?step=4");
  await expect(article(page)).toContainText("Step 4 of");
  await expectRebuilt();

  await spoil();
  await button(page, "Restart step").click();
  await expectRebuilt();
  await spoil();
  await button(page, "Next").click();
  await page.goBack();
  await expect(article(page)).toContainText("Step 4 of");
  await expectRebuilt();

  await inLesson(page, "Never").click();
  await ask(page, "SET code 1", "OK");
  await button(page, "中文").click();
  await expect(article(page)).toContainText("猜对了");
  await button(page, "English").click();
  await ask(page, "GET code", '"1"');
  await page.reload();
  await expect(clock(page)).not.toBeEmpty();
  await expectRebuilt();

  await visit(page, "sandbox");
  await ask(page, "KEYS *", '1) "mine"');
});

test("a scenario leads to its lesson and back, and a shown solution passes", async ({ page }) => {
  await visit(page, "scenario/reactor");
  await page.getByRole("link", { name: "Take the lesson" }).click();
  await expect(page).toHaveURL(/lesson\/reactor$/);
  await page.goto("./#/lesson/reactor?step=challenge");
  await inLesson(page, "Show solution").click();
  await inLesson(page, "Run the solution").click();
  await inLesson(page, "Check my answer").click();
  await expect(article(page)).toContainText("Solved.");

  await button(page, "Next").click();
  await page.getByRole("link", { name: "Explore this scenario" }).click();
  await expect(page).toHaveURL(/scenario\/reactor/);
  await expect(page.getByRole("link", { name: "Take the lesson" })).toBeVisible();
  await ask(page, "EXISTS item:7770", "(integer) 1");
});
