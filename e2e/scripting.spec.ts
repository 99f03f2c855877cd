import { ask, button, transcript, type, visit } from "./shell-page";
import { expect, test } from "./support/test";

const LUA_CHUNK = /\/runtime-[\w-]+\.js$/;
const HALF = `EVAL "return 'half is ' .. ARGV[1] / 2" 0 10`;

async function startEndless(page, before) {
  await visit(page, "sandbox");
  await ask(page, "SET mine safe", "OK");
  await ask(page, "CONFIG SET busy-reply-threshold 200", "OK");
  await ask(page, `EVAL "${before} while true do end" 0`, "now answers BUSY");
}

test("Lua is downloaded on first use, and what is typed meanwhile waits its turn", async ({
  page,
  context,
}) => {
  const downloads = [];
  await context.route(LUA_CHUNK, (route) => void downloads.push(route));
  await visit(page, "sandbox");
  await ask(page, "PING", "PONG");
  expect(downloads).toEqual([]);
  await type(page, HALF);
  await type(page, "ECHO after");
  await expect.poll(() => downloads.length).toBe(1);
  await downloads[0].continue();
  await expect(transcript(page)).toContainText(/"half is 5".*"after"/s);
});

test("a failed download is explained, and the sandbox goes on", async ({ page, context }) => {
  await context.route(LUA_CHUNK, (route) => route.abort());
  await visit(page, "sandbox");
  await ask(page, HALF, "Lua could not be downloaded");
  await ask(page, "SET mine safe", "OK");
  await context.unroute(LUA_CHUNK);
  await page.reload();
  await ask(page, HALF, '"half is 5"');
});

test("an endless script can be killed as the console says", async ({ page }) => {
  await startEndless(page, "");
  await expect(transcript(page)).toContainText("type SCRIPT KILL");
  await page.keyboard.press("Control+c");
  await ask(page, "GET mine", "BUSY");
  await ask(page, "SCRIPT KILL", "OK");
  await ask(page, "EXISTS mine", "(integer) 1");
});

test("an endless script that has written costs no data", async ({ page }) => {
  await startEndless(page, "redis.call('del', 'mine')");
  await expect(transcript(page)).toContainText("type SHUTDOWN NOSAVE");
  await page.keyboard.press("Control+c");
  await ask(page, "SCRIPT KILL", "UNKILLABLE");
  await type(page, "SHUTDOWN NOSAVE");
  await button(page, "Start server").first().click();
  await ask(page, "GET mine", '"safe"');

  await ask(page, `EVAL "redis.call('set', 'mine', 'lost') while true do end" 0`, "answers BUSY");
  await page.reload();
  await ask(page, "GETRANGE mine 0 -1", '"safe"');
});
