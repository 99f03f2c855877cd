import { beforeEach, expect, test } from "vitest";
import { ConsoleDriver } from "../../../test/support/console-driver";
import { KEPT_ROWS } from "./client/transcript";
import { LONGEST_INPUT } from "./dock";

let page: ConsoleDriver;
beforeEach(async () => {
  page = await ConsoleDriver.sandbox();
});

test("the prompt follows the database and the transaction", async () => {
  await page.enter("SELECT 2\nMULTI\n2 INCR n\nEXEC");
  expect(page.lines).toEqual([
    "127.0.0.1:6379> SELECT 2",
    "OK",
    "127.0.0.1:6379[2]> MULTI",
    "OK",
    "127.0.0.1:6379[2](TX)> 2 INCR n",
    "QUEUED",
    "QUEUED",
    "127.0.0.1:6379[2](TX)> EXEC",
    "1) (integer) 1",
    "2) (integer) 2",
  ]);
});

test("what is typed before the lab is ready runs once it is, in order", async () => {
  page = new ConsoleDriver();
  await page.enter("INCR n");
  await page.enter("GET n");
  expect(page.tab.client.store.getState().queued).toBe(2);
  await page.open({ scenario: "sandbox" });
  expect(page.lines.at(-1)).toBe('"1"');
});

test.each([
  ["GTE a", /unknown command 'GTE'.*\n\[lab] Did you mean GET\?$/],
  ["delete a", /Did you mean DEL\?$/],
  ["hgetal h", /Did you mean HGETALL\?$/],
  ["config gett hz", /unknown subcommand.*\n.*Did you mean CONFIG GET\?$/],
  ["frobnicate", /^\(error\) ERR unknown command[^\n]*$/],
  ["HEXPIRE h 9 FIELDS 1 f", /HEXPIRE was added in Redis 7\.4/],
  ["client setinfo lib-name x", /CLIENT SETINFO was added in Redis 7\.2/],
  ["SET a 1 IFEQ 0", /syntax error\n.*IFEQ was added in Redis 8\.4/],
  ["ZRANK z m WITHSCORE", /WITHSCORE was added in Redis 7\.2/],
  ["json.get doc", /JSON\.GET belongs to the RedisJSON module/],
  ["SENTINEL", /SENTINEL is a command of Redis Sentinel/],
  ["LOLWUT", /^Redis ver\. 7\.0\.15/],
  ["HELP @cluster", /CLUSTER KEYSLOT key[^]*READWRITE/],
  ["help latency graph", /LATENCY GRAPH event/],
  ["redis-cli", /is redis-cli already/],
  ["CONFIG SET hz 20 tcp-keepalive 9", /^OK\n\[lab] The lab stores and reports tcp-keepalive, but/],
  ["CONFIG SET hz 20", /^OK$/],
  ["SET a “x y”", /syntax error\n.*curly quote \(“ U\+201C\).*\n +SET a "x y"$/],
  ["GET\u3000a", /full-width space \(U\+3000\).*\n +GET a$/],
  ["GET a\u00a0", /^\(nil\)\n.*no-break space \(U\+00A0\)/],
  ["LRANGE l 0 –1", /dash instead of a minus sign.*\n +LRANGE l 0 -1$/],
  ['SET a "他说“好”\u3000"', /^OK$/],
  ["RPUSH l a # first", /^\(integer\) 3\n.*Redis has no comments/],
  ["SORT l GET # GET w_*", /^\(empty array\)$/],
  ['SET a "x', /^Invalid argument\(s\)\n.*never closed/],
  ['SET a "x"y', /^Invalid argument\(s\)\n.*followed by a space/],
  ["0 PING", /^Invalid redis-cli repeat command option value\.$/],
  ["help get", /^\n {2}GET key\n {2}summary: .+\n {2}since: 1\.0\.0\n {2}group: string\n$/],
  ["HELP @transactions", /DISCARD[^]*EXEC[^]*MULTI[^]*UNWATCH[^]*WATCH key/],
  ["help object", /OBJECT ENCODING key[^]*OBJECT REFCOUNT key/],
  ["help httl", /added in Redis 7\.4/],
  ["help @nothing", /no command or group called/],
  ["help", /@sorted-set[^]*Shift\+Tab/],
  ["more", /no unfinished reply/],
  ["INFO server", /^# Server\nredis_version:7\.0\.15\n/],
])("%j is answered", async (line, answer) => {
  expect(await page.enter(line)).toMatch(answer);
});

test("a value is stored as typed, and shown as text or as bytes", async () => {
  await page.enter("SET a “好”");
  expect(await page.enter("GET a")).toBe('"“好”"');
  page.store.setState({ escapeBytes: true });
  expect(page.lines.at(-1)).toBe('"\\xe2\\x80\\x9c\\xe5\\xa5\\xbd\\xe2\\x80\\x9d"');
});

test("lines wait behind a blocked command, which says what for and how long it took", async () => {
  expect(await page.enter("BLPOP jobs 1\nECHO after")).toMatch(/adds to "jobs", or 1 s has passed/);
  await page.wait(1200);
  expect(page.lines.slice(2).join("\n")).toMatch(/^\(nil\)\n\(1\.\d\ds\)\n.*ECHO after\n"after"$/);
});

test.each(["BLPOP jobs 0", "SUBSCRIBE news", "MONITOR"])("Ctrl-C leaves %s", async (line) => {
  await page.enter(`SELECT 1\nSET a 1\n${line}`);
  await page.press("Ctrl-c");
  expect(await page.enter("GET a")).toBe('"1"');
});

test("Ctrl-C stops a repeat and drops what was queued, even before any news of them", async () => {
  page.type("1000000 INCR n\nDEL n");
  await page.press("Enter", "Ctrl-c");
  expect(page.lines).toContain("[lab] 1 queued command was not sent.");
  expect(await page.enter("GET n")).toBe('"1"');
});

test("commands typed while the data is being replaced each get their own reply", async () => {
  await page.enter("SET a 1");
  page.type("DBSIZE\nECHO next");
  page.tab.editor.press("Enter");
  page.take(await page.lab.manageData({ type: "reset" }));
  await page.wait(100);
  expect(page.lines.slice(-4)).toEqual([
    "127.0.0.1:6379> DBSIZE",
    "(integer) 0",
    "127.0.0.1:6379> ECHO next",
    '"next"',
  ]);
});

test("Ctrl-C at the prompt gives up the line, not the transaction", async () => {
  await page.enter("MULTI");
  page.type("DEL a");
  expect(await page.press("Ctrl-c")).toBe("");
  expect(await page.enter("PING")).toBe("QUEUED");
});

test("a long reply comes in windows, and the transcript keeps only so much", async () => {
  await page.enter(`RPUSH l ${Array.from({ length: 5000 }, (_, n) => n).join(" ")}`);
  expect(await page.enter("LRANGE l 0 -1")).toMatch(/500\) "499"\n\[lab] 4,500 more lines/);
  while (page.tab.client.store.getState().remainingLines > 0) await page.enter("more");
  expect(page.lines.at(-1)).toBe('5000) "4999"');
  expect(page.lines.length).toBeLessThan(KEPT_ROWS + 600);
});

test("a flood of messages is counted", async () => {
  await page.enter("MONITOR");
  expect(await page.enter("PING")).toMatch(/only streams/);
  const monitor = page.tab.id;
  page.dock.open();
  await page.enter("150 PING");
  await page.wait(1100);
  page.dock.activate(monitor);
  expect(page.lines.filter((line) => line.endsWith('"PING"'))).toHaveLength(100);
  expect(page.lines.at(-1)).toBe("[lab] 50 messages came too fast to show.");
});

test("input past the limit is refused and stays in the editor", async () => {
  const line = `SET a ${"x".repeat(LONGEST_INPUT)}`;
  await page.enter(line);
  expect(page.lines).toEqual([expect.stringContaining("more than the 2,000,000 characters")]);
  expect(await page.press()).toHaveLength(line.length);
  page.type("GET");
  page.tab.editor.paste(line);
  expect(page.lines).toHaveLength(2);
  expect(await page.press()).toBe("GET");
});

test("QUIT, a killed connection and a stopped server each leave a way on", async () => {
  await page.enter("SELECT 1\nSET a 1");
  expect(await page.enter("quit")).toMatch(/Connection closed/);
  expect(await page.enter("GET a")).toBe("(nil)");
  await page.enter("CLIENT KILL TYPE normal SKIPME no");
  await page.wait(16);
  expect(page.lines.at(-1)).toMatch(/server closed/);
  expect(await page.enter("PING")).toBe("PONG");
  expect(page.lines.at(-2)).toBe("not connected> PING");
  await page.enter("SHUTDOWN NOSAVE");
  expect(await page.enter("PING\nPING")).toMatch(/Could not connect[^]*1 queued command/);
  page.outbox.push({ type: "startServer", side: 0 });
  expect(await page.enter("PING")).toBe("PONG");
});

test("closing a blocked client leaves the next element in its list", async () => {
  page.dock.open();
  await page.enter("BLPOP jobs 0");
  page.dock.close(page.tab.id);
  await page.enter("RPUSH jobs mail");
  expect(await page.enter("LLEN jobs")).toBe("(integer) 1");
});

test("a command in flight when the worker is lost is answered, and not sent again", async () => {
  page.type("INCR n\nINCR n");
  page.tab.editor.press("Enter");
  page.outbox.length = 0;
  page.store.setState({ worker: "restarting", restarts: 1 });
  expect(page.lines[1]).toMatch(/restarted before this command was answered/);
  await page.enter("GET n");
  page.store.setState({ worker: "running" });
  await page.settle();
  expect(page.lines.at(-1)).toBe("(nil)");
  page.store.setState({ worker: "failed" });
  await page.enter("PING");
  expect(page.lines.join("\n")).toMatch(/worker is not running/);
});

test("acting in the past says that it forks", async () => {
  await page.wait(100);
  await page.enter("SET a 1");
  page.outbox.push({ type: "seek", time: 1e6 });
  expect(await page.enter("GET a")).toMatch(/forks the run at 1 ms.*\n\(nil\)$/);
});

test("two variants get a console each, and the sandbox's client waits for its return", async () => {
  await page.enter("SELECT 4");
  await page.open({ scenario: "reactor", variants: ["multiplexed", "slow-command"] });
  expect(page.dock.store.getState().tabs.map(({ side }) => side)).toEqual([0, 1]);
  await page.enter("SET mine left");
  page.dock.activate(page.dock.store.getState().tabs[1].id);
  expect(await page.enter("GET mine")).toBe("(nil)");

  await page.open({ scenario: "reactor", variants: ["multiplexed"] });
  expect(page.lines.at(-1)).toMatch(/different run/);
  await page.open({ scenario: "sandbox" });
  await page.enter("PING");
  expect(page.lines.slice(-3)).toEqual(["OK", "127.0.0.1:6379[4]> PING", "PONG"]);
});
