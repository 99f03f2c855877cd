import type { Page } from "@playwright/test";
import { button, transcript } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const input = (page: Page) => page.getByLabel("Redis console");
const screen = (page: Page) => page.locator(".xterm-rows");
const flip = (page: Page, name: string) => page.getByRole("switch", { name }).click();

async function openTerminal(page: Page, route = "sandbox") {
  await page.goto(`./#/${route}`);
  await input(page).click();
  await enter(page, "DBSIZE");
  await expect(screen(page)).toContainText("(integer)");
  await press(page, "Control+l");
  await expect(screen(page)).not.toContainText("DBSIZE");
  await expect(input(page)).toBeFocused();
}

async function enter(page: Page, line: string) {
  await input(page).fill(line);
  await input(page).press("Enter");
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await press(page, "Control+v");
}

for (const look of ["terminal", "input line"]) {
  test(`the ${look} hints, completes, recalls, composes and pastes`, async ({ page, context }) => {
    await openTerminal(page);
    if (look !== "terminal") await flip(page, "Input line");
    const drawn = look === "terminal" ? screen(page) : input(page).locator("..");
    await input(page).focus();

    await page.keyboard.type("incrb");
    await press(page, "Tab");
    await expect(drawn).toContainText("INCRBY key increment");
    await page.keyboard.type(" n ");
    await expect(drawn).toContainText("INCRBY n increment");
    await page.keyboard.insertText("21");
    await press(page, "Enter");
    await expect(input(page)).toHaveValue("");
    await press(page, "ArrowUp", "Enter");
    await expect(transcript(page)).toContainText("(integer) 42");

    await enter(page, "PING");
    await press(page, "Control+r");
    await page.keyboard.type("rby");
    await expect(drawn).toContainText("(reverse-i-search)'rby': INCRBY n 21");
    await press(page, "Enter");
    await expect(transcript(page)).toContainText("(integer) 63");

    // The Enter that confirms a composition must not send the line.
    const devtools = await context.newCDPSession(page);
    await page.keyboard.type("ECHO ");
    await devtools.send("Input.imeSetComposition", {
      text: "nihao",
      selectionStart: 5,
      selectionEnd: 5,
    });
    await expect(drawn).toContainText("ECHO nihao");
    await devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode: 229,
    });
    await devtools.send("Input.insertText", { text: "你好" });
    await expect(input(page)).toHaveValue("ECHO 你好");
    await press(page, "Enter");
    await expect(transcript(page)).toContainText('"你好"');

    await paste(
      page,
      'redis> SET poem "one\r\n two"\r\n"OK"\r\n\r\nredis> GET poem\r\n"stale"\r\n',
    );
    await expect(transcript(page)).toContainText('"one\\n two"');
    await expect(transcript(page)).not.toContainText("(error)");

    await page.keyboard.type("GET");
    await press(page, "Shift+Tab");
    await expect(input(page)).not.toBeFocused();
    await expectAccessible(page, "[aria-label=Clients]");
  });
}

test("what is typed before the worker has loaded is queued", async ({ page, context }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.exposeFunction("released", () => released);
  await context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...args: [unknown]) {
      void Reflect.get(window, "released")().then(() => Reflect.apply(post, this, args));
    };
  });
  await page.goto("./#/sandbox");
  await enter(page, "SET early bird");
  await enter(page, "GET early");
  await expect(page.getByText("2 commands queued")).toBeVisible();
  release();
  await expect(transcript(page)).toContainText('"bird"');
});

test("wide characters edit across wrapped rows and a resize, and controls stay text", async ({
  page,
}) => {
  await openTerminal(page);
  const long = "汉字👨‍👩‍👧".repeat(30);
  await page.keyboard.insertText(`SET a "${long}\\x1b[2J"`);
  await page.setViewportSize({ width: 1000, height: 900 });
  await press(page, ...Array<string>(9).fill("ArrowLeft"), "Backspace");
  await page.keyboard.insertText("🇨🇳");
  const edited = `${long.slice(0, -"字👨‍👩‍👧".length)}🇨🇳👨‍👩‍👧\\x1b[2J`;
  await expect(screen(page)).toContainText(`SET a "${edited}"`);
  await press(page, "Enter");
  await enter(page, "GET a");
  await expect(screen(page)).toContainText(`GET a"${edited}"`);
  await flip(page, "Bytes");
  await expect(transcript(page)).toContainText('GET a\n"\\xe6\\xb1\\x89');
});

test("Ctrl-C copies a selection, and otherwise leaves a blocked state", async ({ page }) => {
  await openTerminal(page);
  await enter(page, "BLPOP jobs 60");
  await expect(page.getByText(/\d s left/)).toBeVisible();
  await page.locator(".xterm-screen").click({ position: { x: 20, y: 8 }, clickCount: 3 });
  await press(page, "Control+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("BLPOP jobs 60");
  await expect(button(page, "Stop")).toBeVisible();
  await press(page, "Control+c");
  await enter(page, "PING");
  await expect(transcript(page)).toContainText(/Stopped[^]*PONG/);
});

test("clients talk to each other as tabs and side by side", async ({ page }) => {
  await openTerminal(page);
  await enter(page, "SUBSCRIBE news");
  await expect(transcript(page)).toContainText('"subscribe"');
  await button(page, "Open another client").click();
  await expect(input(page)).toBeFocused();
  await enter(page, "PUBLISH news hello");
  await expect(page.getByRole("img", { name: "new output" })).toBeVisible();
  await flip(page, "Side by side");
  await expect(page.getByRole("log", { name: "client 1" })).toContainText('3) "hello"');
  await expect(input(page)).toHaveCount(1);
  await button(page, "Close client 1").click();
  await enter(page, "PUBLISH news again");
  await expect(transcript(page)).toContainText("(integer) 0");
});

test("a long reply is windowed, and MONITOR under load can be stopped", async ({ page }) => {
  await openTerminal(page, "scenario/io-threads");
  await enter(page, "SADD s a");
  await enter(page, "SRANDMEMBER s -200000");
  await page.getByRole("button", { name: "Show more of 199,500 lines" }).click();
  await expect(transcript(page)).toContainText('1000) "a"\n[lab] 199,000 more lines');
  await enter(page, "MONITOR");
  await page.getByRole("button", { name: /^Speed/ }).click();
  await button(page, "flat out").click();
  await press(page, "Escape");
  await button(page, "Play").click();
  await expect(transcript(page)).toContainText(/messages came too fast/);
  await button(page, "Stop").click();
  await enter(page, "ECHO calm");
  await expect(transcript(page)).toContainText('"calm"');
});

test("each of two variants has a console of its own", async ({ page }) => {
  await openTerminal(page, "scenario/io-threads?variant=single&beside=writes&threads=3");
  await flip(page, "Side by side");
  await enter(page, "CONFIG GET io-threads");
  await page.getByRole("textbox", { name: /^Input of/ }).click();
  await enter(page, "CONFIG GET io-threads");
  await expect(transcript(page)).toContainText([/2\) "1"/, /2\) "3"/]);
});

test("history and the draft survive a change of language and a reload", async ({ page }) => {
  await openTerminal(page);
  await enter(page, "GTE a");
  await enter(page, "AUTH s3cret");
  await input(page).fill("SET half");
  await button(page, "中文").click();
  await expect(transcript(page)).toContainText("你是想输入 GET 吗？");
  await expect(input(page)).toHaveValue("SET half");
  await page.reload();
  await expect(input(page)).toHaveValue("SET half");
  await input(page).press("ArrowUp");
  await expect(input(page)).toHaveValue("GTE a");
});

test("closing the page with Ctrl held over a half-typed line asks first", async ({ page }) => {
  await openTerminal(page);
  await page.keyboard.type("SET a wrod");
  await page.keyboard.down("Control");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await expect(input(page)).toHaveValue("SET a wrod");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test("the input line is the default, works by touch, and loads no xterm", async ({ page }) => {
    const scripts: Promise<string>[] = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script") scripts.push(response.text());
    });
    await page.goto("./#/sandbox");
    await page.getByRole("tab", { name: "Console" }).tap();
    await input(page).tap();
    await page.keyboard.insertText("inc");
    await button(page, "INCR").tap();
    await page.keyboard.insertText("n");
    await button(page, "Run").tap();
    await button(page, "Previous command").tap();
    await expect(input(page)).toBeFocused();
    await press(page, "Enter");
    await expect(transcript(page).getByText("(integer) 2")).toBeVisible();
    expect((await Promise.all(scripts)).filter((code) => code.includes("xterm-rows"))).toHaveLength(
      0,
    );
  });
});
