// The iframe, the share dialog's snippets and the example pages. A blog is a second origin.
import { readFileSync } from "node:fs";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import { ask, button, clock, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { type Blog, serveBlog } from "./support/blog";
import { launchFirefox } from "./support/firefox";
import { expect, test } from "./support/test";

type Within = Page | Locator | FrameLocator;

let blog: Blog;
test.beforeAll(async () => void (blog = await serveBlog()));
test.afterAll(() => blog.close());

const drawing = (within: Within) => within.locator("[data-panel]");
const input = (within: Within) => within.getByRole("textbox", { name: "Redis console" });

async function enter(within: Within, command: string): Promise<void> {
  await input(within).fill(command);
  await input(within).press("Enter");
}

/** From the open share dialog. */
async function snippets(page: Page): Promise<string> {
  let html = "";
  for (const form of ["In your page", "In an iframe"]) {
    await button(page, form).click();
    html += await page.getByLabel("HTML to paste").inputValue();
  }
  return html;
}

const bothFigures = (page: Page) => [page.locator("redis-lab"), page.frameLocator("iframe")];

test("an iframe takes its options from its address, reports its height and hands keys back", async ({
  page,
  site,
}) => {
  const options = new URLSearchParams({
    transcript: 'redis> SET tea "<b>&茶"\nOK',
    onclick: "document.title = 'clicked'",
    lab: "https://example.com/",
  });
  const docs = readFileSync("docs/iframes.md", "utf8");
  const flags = /sandbox="(.*?)"/.exec(docs)[1];
  await page.goto(
    await blog.publish(`
      <script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>
      <script>
        document.head.append(Object.assign(document.createElement("meta"), {
          httpEquiv: "Content-Security-Policy",
          content: "default-src 'none'; frame-src ${new URL(site.url).origin}",
        }));
      </script>
      <iframe width="900" height="500" sandbox="${flags}"
        src="${site.url}embed.html?height=555&utm_source=feed#${options}"></iframe>`),
  );
  const frame = page.frameLocator("iframe");
  const heard = () => page.evaluate<{ key?: string }[]>("heard");
  await expect(drawing(frame)).toContainText("tea");
  await expect(frame.getByRole("log")).toContainText('SET tea "<b>&茶"');
  expect(await frame.locator("redis-lab").evaluate((lab) => lab.getAttributeNames())).toEqual([
    "height",
  ]);
  expect(await frame.locator("html").evaluate((html) => html.scrollHeight)).toBe(500);
  expect(await heard()).toEqual([{ type: "redis-lab-height", height: 555 }]);

  for (const key of ["a", " ", "ArrowLeft", "Home", "PageDown"]) await input(frame).press(key);
  const reset = frame.getByRole("button", { name: "Reset" });
  for (const key of [" ", "Alt+ArrowUp", "ArrowRight"]) await reset.press(key);
  await expect
    .poll(async () => (await heard()).slice(1).map(({ key }) => key))
    .toEqual(["PageDown", "ArrowRight"]);

  const [lab] = await Promise.all([
    page.context().waitForEvent("page"),
    frame.getByRole("link", { name: "Open in Redis Lab" }).click(),
  ]);
  await expect(drawing(lab)).toContainText("tea");
  expect(await lab.evaluate("origin")).toBe(new URL(site.url).origin);
  await lab.close();

  await page.locator("iframe").evaluate((iframe: HTMLIFrameElement) => {
    iframe.src = iframe.src.replace(/#.*/, "#height=300&amp;sead=3");
  });
  await expect(frame.getByRole("alert")).toContainText("Did you mean “seed”?");
  expect((await heard()).at(-1)).toEqual({ type: "redis-lab-height", height: 300 });
});

test("both snippets reproduce the moment, and the start with its knobs and key", async ({
  page,
  context,
}) => {
  const key = `a "b" <i>&amp;'#+%`;
  const query = new URLSearchParams({
    seed: "42",
    fields: "32",
    t: "3000000000",
    pin: "keys",
    key,
  });
  await visit(page, `scenario/rehash?${query}`);
  await expect(clock(page)).toContainText("3");
  await ask(page, `SET ${JSON.stringify(key)} oolong`, "OK");
  await button(page, "Share").click();
  const moment = await snippets(page);
  await expectAccessible(page);
  await button(page, "From the start").click();
  const start = await snippets(page);

  const reader = await context.newPage();
  await reader.goto(await blog.publish(moment));
  for (const figure of bothFigures(reader)) {
    await expect(figure.getByRole("timer")).toHaveText((await clock(page).textContent()) ?? "");
    await expect(drawing(figure)).toContainText([/oolong/, /cart/]);
  }

  await reader.goto(await blog.publish(start));
  for (const figure of [reader, reader.frameLocator("iframe")]) {
    await expect(drawing(figure)).toHaveCount(2);
    await expect(drawing(figure).first()).toContainText(key);
    await expect(drawing(figure).first()).not.toContainText("oolong");
    const element = figure.locator("redis-lab");
    await expect(element).toHaveAttribute("knobs", "fields=32");
    await expect(element).toHaveAttribute("seed", "42");
  }

  await page.getByLabel("The address that the class will use").fill("https://u:p@example.edu/lab");
  expect((await snippets(page)).match(/src="[^"#]*/g)).toEqual([
    'src="https://example.edu/lab/embed.js',
    'src="https://example.edu/lab/embed.html',
  ]);
});

test("both snippets of a lesson open at its step, with or without the work", async ({ page }) => {
  await visit(page, "lesson/first-steps?step=challenge");
  const title = await page.getByRole("article").getByRole("heading").first().textContent();
  await ask(page, "SET mine oolong", "OK");
  await button(page, "Share").click();
  const moment = await snippets(page);
  await page.getByRole("dialog").getByRole("button", { name: /step/i }).click();
  const start = await snippets(page);

  for (const html of [moment, start]) {
    await page.goto(await blog.publish(html));
    for (const figure of bothFigures(page)) {
      await expect(figure.getByRole("heading", { name: title })).toBeVisible();
      await enter(figure, "GET mine");
      await expect(figure.getByRole("log")).toContainText(html === moment ? '"oolong"' : "(nil)");
    }
  }
});

test("the article's console drives its next figure, and the rest show what it says", async ({
  page,
}) => {
  await page.goto("./examples/article.html");
  const [typed, keys, expiry, stampede, mutex] = await page.locator("redis-lab").all();
  await expect(drawing(keys)).toContainText("product:2");
  await enter(typed, "SET product:3 teapot EX 20");
  await expect(drawing(keys)).toContainText("product:3");
  for (const [figure, shown] of [
    [expiry, /Left: no cycle runs/],
    [stampede, /queue [1-9]\d/],
    [mutex, /queue 0.*threads are held up/],
  ] as const) {
    await figure.scrollIntoViewIfNeeded();
    await expect(drawing(figure)).toContainText(shown);
  }
  await expectAccessible(page);
});

test("the deck turns on a clicker's key, even from inside a figure's console", async ({ page }) => {
  await page.goto("./examples/slides.html");
  const slides = page.locator("section");
  for (const index of [1, 2, 3]) {
    await page.keyboard.press("ArrowRight");
    await expect(slides.nth(index)).toBeInViewport({ ratio: 1 });
    await expect(drawing(slides.nth(index).frameLocator("iframe"))).toContainText("f1");
  }
  const figure = slides.nth(3).frameLocator("iframe");
  await enter(figure, "HGET cart f1");
  await expect(figure.getByRole("log")).toContainText('"1"');
  await page.keyboard.press("PageDown");
  await expect(slides.last()).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("ArrowLeft");
  await expect(slides.nth(3)).toBeInViewport({ ratio: 1 });
});

test("Firefox runs an element and an iframe from another origin", async ({ site }) => {
  const firefox = await launchFirefox();
  try {
    const page = await firefox.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(
      await blog.publish(`<script type="module" src="${site.url}embed.js"></script>
        <redis-lab height="400">redis> SET visits 41</redis-lab>
        <iframe width="800" height="300" src="${site.url}embed.html#transcript=redis>+SET+framed+1">
        </iframe>`),
    );
    expect(await page.$eval("redis-lab", (lab) => lab.run("INCR visits"))).toBe("(integer) 42");
    const drawn =
      'document.querySelector("redis-lab")?.shadowRoot?.querySelector("[data-panel]")?.textContent';
    await expect.poll(() => page.evaluate(drawn)).toContain("visits");
    await expect.poll(() => page.frames()[1].evaluate(drawn)).toContain("framed");
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
