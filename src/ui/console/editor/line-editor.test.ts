import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ConsoleDriver } from "../../../../test/support/console-driver";

let stored: Map<string, string>;
let page: ConsoleDriver;

beforeEach(async () => {
  stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
  page = await ConsoleDriver.sandbox();
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["SET a 1", "Ctrl-w Ctrl-w", "SET "],
  ["SET a 1", "Alt-b Ctrl-u Ctrl-e Ctrl-y", "1SET a "],
  ["SET a 1", "Ctrl-a Alt-f Ctrl-k", "SET"],
  ["SET a 1", "Ctrl-a Alt-d Ctrl-d", "a 1"],
  ["a👨‍👩‍👧🇨🇳", "Ctrl-b Ctrl-h", "a🇨🇳"],
  ["好👍🏽", "Ctrl-t", "👍🏽好"],
  ["", "Ctrl-t Ctrl-h Ctrl-d Ctrl-w", ""],
  ["hgeta", "Tab", "HGETALL "],
  ["zpop", "Tab Tab", "ZPOPMIN"],
  ["zpop", "Tab Tab Tab", "zpop"],
  ["zpop", "Tab Escape", "zpop"],
  ["zpop k", "Ctrl-b Ctrl-b Tab", "ZPOPMAX k"],
])("%j after %s is %j", async (text, keys, result) => {
  page.type(text);
  expect(await page.press(...keys.split(" "))).toBe(result);
});

test("Tab on an empty line, and Shift+Tab on any, are left to the browser", () => {
  expect(page.tab.editor.press("Tab")).toBe(false);
  page.type("GE");
  expect(page.tab.editor.press("Shift-Tab")).toBe(false);
});

test("history skips repeats and keeps the unfinished line", async () => {
  for (const line of ["GET a", "GET b", "GET b"]) await page.enter(line);
  page.type("SET");
  expect(await page.press("ArrowUp", "ArrowUp", "ArrowUp")).toBe("GET a");
  expect(await page.press("ArrowDown", "ArrowDown")).toBe("SET");
});

test("Ctrl-R finds ever older matches, Enter runs one, and Ctrl-G gives the line back", async () => {
  for (const line of ["INCR a", "INCR b", "PING"]) await page.enter(line);
  page.type("half");
  await page.press("Ctrl-r");
  page.type("nothing like it");
  expect(await page.press("Enter")).toBe("half");
  await page.press("Ctrl-r");
  page.type("incr");
  expect(await page.press("Ctrl-g")).toBe("half");
  await page.press("Ctrl-r");
  page.type("incr");
  await page.press("Ctrl-r", "Ctrl-r", "Enter");
  expect(page.lines.slice(-2)).toEqual(["127.0.0.1:6379> INCR a", "(integer) 2"]);
});

test("pasted lines run, but a piece of a line or of a quoted value waits", async () => {
  page.tab.editor.paste('SET a "');
  page.tab.editor.paste("one\r\ntwo\r\n");
  expect(await page.press()).toBe('SET a "one\ntwo\n');
  page.tab.editor.paste('"\nGET a');
  expect(await page.press()).toBe("");
  expect(page.lines.at(-1)).toBe('"one\\ntwo\\n"');
});

test("history, clients and drafts outlive the page", async () => {
  await page.enter("GET a");
  page.dock.open();
  page.type("SET 半");
  const reloaded = await ConsoleDriver.sandbox();
  expect(reloaded.tab.number).toBe(2);
  expect(await reloaded.press()).toBe("SET 半");
  expect(await reloaded.press("ArrowUp")).toBe("GET a");
});

test.each([
  "auth s3cret",
  'AUTH "s3cret',
  "redis> 2 AUTH user s3cret",
  "HELLO 3 SETNAME me AUTH default s3cret",
  'config set maxclients 9 "requirepass" s3cret',
  "ACL SETUSER ada on >s3cret",
  "PING\nAUTH s3cret",
  "redis-cli -a s3cret",
])("%j is never stored", async (line) => {
  page.type(line);
  expect([...stored.values()].join()).not.toContain("s3cret");
  await page.press("Enter");
  expect([...stored.values()].join()).not.toContain("s3cret");
});

test("storage that is damaged or refuses costs nothing but itself", async () => {
  const refuse = () => {
    throw new Error("QuotaExceededError");
  };
  vi.stubGlobal("localStorage", { getItem: () => '{"tabs":7}', setItem: refuse });
  page = await ConsoleDriver.sandbox();
  expect(await page.enter("PING")).toBe("PONG");
  expect(await page.press("ArrowUp")).toBe("PING");
});
