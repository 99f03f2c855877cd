import { writeFileSync } from "node:fs";
import { ask, button, visit } from "./shell-page";
import { expect, test } from "./support/test";

const LOAD = `FUNCTION LOAD "#!lua name=tea\\nredis.register_function('brew', function(keys) return cjson.encode({cups = redis.call('INCR', keys[1])}) end)"`;
const cups = (count: number) => `{\\"cups\\":${count}}`;

test("a function survives a reload, and its undo does too", async ({ page }) => {
  await visit(page, "sandbox");
  await ask(page, LOAD, '"tea"');
  await ask(page, "FCALL brew 1 cups", cups(1));
  await page.reload();
  await ask(page, "FCALL brew 1 cups", cups(2));

  // Once the log is rewritten, only the undo point holds Lua.
  await ask(page, "FUNCTION FLUSH", "OK");
  await ask(page, "BGREWRITEAOF", "rewriting started");
  await page.reload();
  await ask(page, "FCALL brew 1 cups", "Function not found");
  await button(page, "Undo FUNCTION FLUSH").click();
  await ask(page, "FCALL brew 1 cups", cups(3));
});

test("a file of commands brings its library in", async ({ page }) => {
  const path = test.info().outputPath("tea.redis");
  writeFileSync(path, `${LOAD}\r\nFCALL brew 1 cups\r\n`);
  await visit(page, "sandbox");
  await button(page, "Open").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose files…").click(),
  ]);
  await chooser.setFiles(path);
  await expect(page.locator("dialog")).toContainText("Function libraries: tea");
  await button(page, "Load").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await ask(page, "FCALL brew 1 cups", cups(2));
});
