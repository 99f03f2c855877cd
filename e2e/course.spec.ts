import { readdirSync } from "node:fs";
import { article, panel } from "./lesson-page";
import { button } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const LESSONS = readdirSync("src/lessons/course");
const HAN = /\p{Script=Han}/u;

test("the home page runs an engine, which can be paused", async ({ page }) => {
  await page.goto("./");
  const live = page.getByRole("region", { name: "Running in your browser now" });
  await expect(live).toContainText("main thread");
  await expect(live).not.toHaveText(await live.textContent());
  await button(page, "Pause").click();
  await expectAccessible(page);
  await button(page, "Cache avalanche").click();
  await expect(live).toContainText("Database");
});

for (const locale of ["en-US", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("every lesson opens", async ({ page }) => {
      test.setTimeout(30_000 + LESSONS.length * 6000);
      await page.goto("./#/course");
      const links = page.getByRole("heading", { level: 4 }).getByRole("link");
      await expect(links).toHaveCount(LESSONS.length);
      await expectAccessible(page);
      const lessons = await links.evaluateAll((all) => all.map((a) => [a.hash, a.textContent]));

      const open = async (hash, title, step) => {
        await page.goto(`./${hash}?step=${step}`);
        await expect(page.locator("h1")).toContainText(title);
        await expect(page.locator("article > p").first()).toHaveText(new RegExp(`^\\D+${step}\\D`));
        await expect(article(page)).toBeVisible();
        await expect(panel(page)).not.toHaveText(/^(Starting…|正在启动.*|)$/);
        await expect(page.locator("main p[role=alert]")).toHaveCount(0);
        const text = await article(page).innerText();
        expect(HAN.test(title), title).toBe(locale === "zh-CN");
        // The panels have tests of their own.
        await expectAccessible(page, "article");
        return Number(/\d+\D+(\d+)/.exec(text)[1]);
      };
      for (const [hash, title] of lessons) {
        const last = await open(hash, title, 1);
        // Both languages have the same blocks, so one is enough for the closing step.
        if (locale === "en-US") await open(hash, title, last);
      }
    });
  });
}
