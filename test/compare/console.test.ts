import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { compareTest } from "../support/compare";
import { ConsoleDriver } from "../support/console-driver";
import { LOOPBACK, startRealRedis } from "../support/real-redis";

const SESSION = String.raw`SET "a b" "\x00\xff\n\t\\ \" 你好"
GET 'a b'
SET it 'it\'s \n'
MGET it missing "a b"
3 INCR n
RPUSH l 1 2 3 4 5 6 7 8 9 10 11
LRANGE l 0 -1
LRANGE none 0 -1
LMPOP 1 l LEFT COUNT 10
GET l
SET a "open
SET a "x"y
0 PING
GTE a
MULTI
LRANGE l 0 0
INCR it
EXEC
HSET h f v g w
ZADD z 1.5 m
SADD s 1 2`;
const IN_RESP3 = [
  "HGETALL h",
  "HGETALL none",
  "SMEMBERS s",
  "ZRANGE z 0 -1 WITHSCORES",
  "GET none",
];

compareTest("with bytes escaped, the console prints what redis-cli prints", async () => {
  const real = await startRealRedis();
  const page = await ConsoleDriver.sandbox();
  page.store.setState({ escapeBytes: true });
  async function compare(lines: readonly string[], ...flags: string[]) {
    const args = ["-h", LOOPBACK, "-p", `${real.port}`, "--no-raw", ...flags];
    const printed = execFileSync("redis-cli", args, { input: lines.join("\n"), encoding: "utf8" });
    const shown: string[] = [];
    for (const line of lines) shown.push(...(await page.enter(line)).split("\n"));
    expect(shown.filter((line) => !line.startsWith("[lab]"))).toEqual(
      printed.trimEnd().split("\n"),
    );
  }
  try {
    await compare(SESSION.split("\n"));
    await page.enter("HELLO 3");
    await compare(IN_RESP3, "-3");
  } finally {
    await real.stop();
  }
});
