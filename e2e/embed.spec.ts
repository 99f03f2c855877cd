// The element in a page of another origin than the lab's.
import { readFileSync, rmSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { build } from "vite";
import { expectAccessible } from "./support/axe";
import { serveFolder, type Site } from "./support/serve";
import { expect, SITE_FOLDER, test } from "./support/test";

const GAP = `<div style="height: 3000px"></div>`;
const EVENTS = ["ready", "command", "play", "pause", "passed", "error"];

let folder: string;
let blog: Site;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "redis-lab-blog-"));
  blog = await serveFolder(folder);
});

test.afterAll(async () => {
  await blog.close();
  rmSync(folder, { recursive: true });
});

// Records the element's events, and counts what is said to workers.
test.beforeEach(({ page }) =>
  page.addInitScript((names) => {
    Object.assign(window, { heard: [], posts: 0 });
    for (const name of names) {
      addEventListener(`redis-lab-${name}`, ({ target, detail }) =>
        window.heard.push([target.id, name, detail]),
      );
    }
    addEventListener("securitypolicyviolation", (event) =>
      window.heard.push(["", "violation", event.violatedDirective]),
    );
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      window.posts++;
      postMessage.apply(this, message);
    };
  }, EVENTS),
);

async function publish(page: Page, script: string, body: string, head = "") {
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Blog</title>${head}
    <script type="module" src="${script}"></script><main><h1>Blog</h1>${body}</main>`,
  );
  await page.goto(blog.url);
}

const heard = (page: Page, name: string) =>
  page.evaluate(
    (wanted) => window.heard.filter((event) => event[1] === wanted).map(([id, , d]) => [id, d]),
    name,
  );
const call = (figure: Locator, method: string, argument?: string) =>
  figure.evaluate((element, [name, given]) => element[name](given), [method, argument]);
const isReady = (figure: Locator) =>
  expect(figure.locator("[data-figure]")).toHaveAttribute("aria-busy", "false");

/** How often the page spoke to a worker during ten frames. */
const postsInTenFrames = (page: Page) =>
  page.evaluate(async () => {
    const before = window.posts;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return window.posts - before;
  });

async function type(figure: Locator, command: string) {
  await figure.getByRole("textbox", { name: "Redis console" }).fill(command);
  await figure.page().keyboard.press("Enter");
}

test("works under hostile CSS and the documented policy, with storage blocked", async ({
  page,
  site,
}) => {
  const policy = /^Content-Security-Policy: (.*)$/m
    .exec(readFileSync("docs/embedding.md", "utf8"))[1]
    .replaceAll("https://lab.example", new URL(site.url).origin);
  writeFileSync(
    join(folder, "hostile.css"),
    `* { color: lime !important; font: italic 40px/3 serif !important; letter-spacing: 5px !important;
      text-transform: uppercase !important; padding: 9px !important; direction: rtl !important;
      --ink: lime !important; --canvas: red !important }
    redis-lab { display: inline !important } button, textarea, div { display: none !important }`,
  );
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          window.heard.push(["", "storage", name]);
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await publish(
    page,
    `${site.url}embed.js`,
    `<redis-lab id="a"><pre>
      redis> SET greeting "&lt;b>你好&lt;/b>"
      OK
    </pre></redis-lab>`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}; style-src 'self'">
    <link rel="stylesheet" href="hostile.css">`,
  );
  const figure = page.locator("#a");
  await expect(figure.locator("[data-panel=keys]")).toContainText("<b>你好</b>");
  expect((await figure.boundingBox()).height).toBe(570);
  const looks = await figure.locator("[data-figure]").evaluate((element) => {
    const { color, font, letterSpacing, textTransform, direction } = getComputedStyle(element);
    return [color, font.split(" ")[0], letterSpacing, textTransform, direction];
  });
  expect(looks).toEqual(["rgb(36, 34, 30)", "14px", "normal", "none", "ltr"]);

  // A page's shortcuts, such as a slide deck's, take any key that they do not see a field under.
  await page.evaluate(() => addEventListener("keydown", (event) => event.preventDefault()));
  await figure.getByRole("textbox").pressSequentially(`EVAL "return 6 * 7" 0\n`);
  await expect(figure.getByRole("log")).toContainText("(integer) 42");
  expect(await heard(page, "command")).toEqual([
    ["a", { command: `EVAL "return 6 * 7" 0`, reply: "(integer) 42" }],
  ]);
  expect(await call(figure, "run", "SAVE")).toBe("OK");
  expect(await heard(page, "violation")).toEqual([]);
  expect(await heard(page, "storage")).toEqual([]);
  expect(await page.workers()[0].evaluate(() => indexedDB.databases())).toEqual([]);
});

test("starts in view, rests out of view or paused, and frees its worker", async ({
  page,
  site,
}) => {
  const downloads: Promise<Buffer>[] = [];
  page.on("response", (each) => each.url().startsWith(site.url) && downloads.push(each.body()));
  await publish(
    page,
    `${site.url}embed.js`,
    `<input aria-label="Comment" autofocus>${GAP}
    <redis-lab id="a" scenario="reactor" knobs="clients=4, keys=100" autoplay height="500"
      show="tabs panel transport console"></redis-lab>${GAP}`,
  );
  const figure = page.locator("#a");
  expect(await postsInTenFrames(page)).toBe(0);
  const sizes = (await Promise.all(downloads)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(10_000);
  expect(page.workers()).toEqual([]);
  expect((await figure.boundingBox()).height).toBe(500);

  await figure.evaluate((element) => element.scrollIntoView());
  await page.evaluate(() => scrollBy(0, -700));
  const place = () => page.evaluate(() => [scrollY, document.body.scrollHeight]);
  const before = await place();
  await expect.poll(() => heard(page, "play")).toHaveLength(1);
  expect(await call(figure, "run", "PING")).toBe("PONG");
  await expect.poll(() => postsInTenFrames(page)).toBeGreaterThan(0);
  expect(await place()).toEqual(before);
  await expect(page.getByLabel("Comment")).toBeFocused();

  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => postsInTenFrames(page), { intervals: [0] }).toBe(0);
  await figure.scrollIntoViewIfNeeded();
  await expect.poll(() => postsInTenFrames(page)).toBeGreaterThan(0);
  await call(figure, "pause");
  expect(await heard(page, "pause")).not.toEqual([]);
  await expect.poll(() => postsInTenFrames(page), { intervals: [0] }).toBe(0);
  const pausedAt = await figure.getByRole("timer").textContent();
  await call(figure, "play");
  expect(await heard(page, "play")).toHaveLength(2);
  await expect(figure.getByRole("timer")).not.toHaveText(pausedAt);

  const { y } = await figure.boundingBox();
  await page.mouse.move(700, y + 200);
  await page.mouse.wheel(0, 400);
  await page.mouse.wheel(0, 400);
  await expect.poll(async () => (await figure.boundingBox()).y).toBeLessThan(y);
  await figure.evaluate((element) => element.remove());
  await expect.poll(() => page.workers()).toEqual([]);
});

test("an idle sandbox rests in view, and wakes for what falls due", async ({ page, site }) => {
  await page.clock.install();
  await publish(
    page,
    `${site.url}embed.js`,
    `<redis-lab id="a" height="400"></redis-lab>
    <redis-lab id="b" height="300" scenario="sandbox-replicas"></redis-lab>`,
  );
  const figure = page.locator("#a");
  await isReady(figure);
  await isReady(page.locator("#b"));
  // Only the page's clock is moved on, past the time for which a figure counts as attended.
  const leave = () => page.clock.fastForward(30_000);
  await leave();
  await expect.poll(() => postsInTenFrames(page), { intervals: [0] }).toBe(0);
  const posts = await page.evaluate("posts");
  await page.clock.fastForward(5000);
  await postsInTenFrames(page);
  expect(await page.evaluate("posts")).toBe(posts);

  await call(figure, "run", "BLPOP jobs 0.5");
  await leave();
  await expect(figure.getByRole("log")).toContainText("(nil)");
  const rows = figure.getByRole("listbox").getByRole("option");
  await call(figure, "run", "SET brief 1 EX 50");
  await leave();
  await expect(rows).toContainText(/4\d\.[0-4] s/);
  await call(figure, "run", "PEXPIRE brief 500");
  await leave();
  await expect(rows).toHaveCount(0);
});

test("a world's set-ups run once in order, and it resets, links and embeds again", async ({
  page,
  site,
  context,
}) => {
  await publish(
    page,
    `${site.url}embed.js`,
    `<redis-lab id="a" world="shop" show="console">redis> RPUSH log first</redis-lab>
    <redis-lab id="b" world="shop" show="panel" theme="dark">127.0.0.1:6379> RPUSH log second</redis-lab>${GAP}
    <redis-lab id="c" world="shop"><p>PING<br>RPUSH log third</p><p>PING</p></redis-lab><redis-lab id="alone"></redis-lab>`,
  );
  const [a, b, c, alone] = ["#a", "#b", "#c", "#alone"].map((id) => page.locator(id));
  const log = `1) "first"\n2) "second"\n3) "third"`;
  expect(await call(b, "run", "LRANGE log 0 -1")).toBe(log);
  expect(page.workers()).toHaveLength(1);
  await type(a, "SET typed here");
  await expect(b.locator("[data-panel=keys]")).toContainText("typed");
  await expect(b.locator("[data-figure]")).toHaveCSS("background-color", "rgb(23, 22, 20)");
  expect(await call(alone, "run", "DBSIZE")).toBe("(integer) 0");
  await expectAccessible(page);

  // Neither moving a member nor losing one repeats a set-up.
  await c.evaluate((element) => document.querySelector("main").append(element));
  await c.evaluate((element) => element.remove());
  expect(await call(a, "run", "LRANGE log 0 -1")).toBe(log);

  const [lab] = await Promise.all([
    context.waitForEvent("page"),
    b.getByRole("link", { name: "Open in Redis Lab" }).click(),
  ]);
  await expect(lab.locator("[data-verdict=same]")).toBeVisible();
  await expect(lab.locator("[data-panel=keys]")).toContainText("typed");
  await alone.evaluate((element, link) => element.setAttribute("inputs", link), lab.url());
  await lab.close();
  expect(await call(alone, "run", "GET typed")).toBe(`"here"`);

  await b.getByRole("button", { name: "Reset" }).click();
  expect(await call(a, "run", "GET typed")).toBe("(nil)");
  expect(await call(a, "run", "LLEN log")).toBe("(integer) 2");
  await expect(a.getByRole("log")).not.toContainText("SET typed");

  await a.evaluate((element) =>
    element.insertAdjacentHTML(
      "beforebegin",
      `<redis-lab id="late" world="shop" show="panel">RPUSH log late</redis-lab>`,
    ),
  );
  const late = page.locator("#late");
  expect(await call(late, "run", "LRANGE log 0 -1")).toBe(`1) "first"\n2) "second"\n3) "late"`);
  await expect(late.locator("[data-panel=keys]")).toContainText("late");
  expect((await heard(page, "ready")).filter(([id]) => id === "late")).toHaveLength(1);
});

test("a bad attribute shows its message in place, until it is mended", async ({ page, site }) => {
  await publish(page, `${site.url}embed.js`, `<redis-lab id="a" seed="&lt;i>"></redis-lab>`);
  const figure = page.locator("#a");
  await expect(figure.getByRole("alert")).toContainText("“seed” cannot be “<i>”");
  await expect(call(figure, "run", "PING")).rejects.toThrow("“seed” cannot be");
  const set = (attributes: Record<string, string>) =>
    figure.evaluate((element, given) => {
      for (const name of element.getAttributeNames().slice(1)) element.removeAttribute(name);
      for (const [name, value] of Object.entries(given)) element.setAttribute(name, value);
    }, attributes);
  const cases: [Record<string, string>, string | RegExp][] = [
    [{ scenario: "reactr" }, /“reactr”\. Choose from: .*reactor/],
    [{ scenario: "reactor", knobs: "clients=0" }, "“clients” must be in the range 1–500"],
    [{ scenario: "eviction", variant: "lru" }, /“variant” cannot be “lru”.*allkeys-lru/],
    [{ scenario: "reactor", moment: "dawn" }, "“moment” cannot be “dawn”"],
    [{ scenario: "reactor", moment: "3000s" }, "after the end of this run"],
    [{ senario: "reactor" }, "Did you mean “scenario”?"],
    [{ height: "80" }, "It takes 120–4000"],
    [{ panels: "kyes" }, /“kyes”\. Choose from: keys/],
    [{ lesson: "first-steps", scenario: "reactor" }, "cannot be used together"],
    [{ lesson: "first-steps", step: "99", lang: "zh-CN" }, "“step”的范围是"],
    [{ inputs: "v1.cut" }, "inputs: "],
  ];
  for (const [attributes, message] of cases) {
    await set(attributes);
    await expect(figure.getByRole("alert")).toContainText(message);
  }
  expect((await heard(page, "error")).length).toBeGreaterThan(cases.length);
  await figure.evaluate((element) => (element.innerHTML = "SET&nbsp;a x<br>INCR a"));
  for (const attributes of [{ show: "panel", seed: "2" }, { scenario: "reactor" }]) {
    await set(attributes);
    await expect(call(figure, "run", "PING")).rejects.toThrow("failed at “INCR a”: (error) ERR");
  }
  await figure.evaluate((element) => element.append("\n(error) ERR value is not an integer"));
  await call(figure, "reset");
  await call(figure, "run", "SHUTDOWN NOSAVE");
  await expect(call(figure, "run", "PING")).rejects.toThrow("The server is not running.");
  await figure.evaluate((element) => element.replaceChildren());
  await set({ scenario: "sandbox-cluster", title: "A cluster", "x-show": "open", "data-seed": "" });
  expect(await call(figure, "run", "SET a 1")).toMatch(/OK$/);
  await set({ scenario: "eviction", moment: "first-eviction" });
  expect(await call(figure, "run", "INFO stats")).toMatch(/evicted_keys:[1-9]/);
  await expect(figure.locator("[data-panel=eviction]")).toBeVisible();
});

test("a policy that forbids the worker is named in place", async ({ page, site }) => {
  const head = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
  await publish(page, `${site.url}embed.js`, `<redis-lab>redis> SET a 1</redis-lab>`, head);
  await expect(page.getByRole("alert")).toContainText("content security policy");
  await expect(page.locator("redis-lab pre")).toHaveText("redis> SET a 1");
});

test("from a bundle, a lesson tells the page of a pass and leaves it its keys", async ({
  page,
}) => {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    base: "./",
    build: {
      outDir: join(folder, "bundle"),
      minify: false,
      rolldownOptions: {
        input: resolve(SITE_FOLDER, "element/index.js"),
        output: { entryFileNames: "app.js" },
      },
    },
  });
  await publish(
    page,
    "bundle/app.js",
    `<redis-lab id="a" lesson="first-steps" step="challenge"></redis-lab>${GAP}`,
  );
  const figure = page.locator("#a");
  await isReady(figure);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

  expect(await call(figure, "run", "SET session ada EX 300")).toBe("OK");
  await figure.getByRole("button", { name: "Check my answer" }).click();
  await expect
    .poll(() => heard(page, "passed"))
    .toEqual([["a", { lesson: "first-steps", step: "challenge" }]]);
});
