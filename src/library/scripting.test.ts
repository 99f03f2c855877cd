import { expect, test } from "vitest";
import { createRedis } from "./index";

test("a runaway script is killed even when its time goes into commands, and its writes stay", async () => {
  const redis = await createRedis({ seed: 1, config: { "busy-reply-threshold": 30 } });
  redis.call("SADD", "s", ...Array.from({ length: 5000 }, (_, i) => `member ${i}`));
  const script = "while true do redis.pcall('sunionstore', 'copy', 's') end";
  expect(() => redis.call("EVAL", script, 0)).toThrow(/killed after 30 ms.*had written stays/);
  expect(redis.call("EVAL", "return redis.call('scard', 'copy')", 0)).toBe(5000);
});

test("a script's effects give the same data from the AOF, its rewrite and an RDB", async () => {
  const config = { appendonly: true, "enable-debug-command": "yes" };
  const redis = await createRedis({ seed: 1, config });
  const script = `
    for i = 1, 50 do redis.call('sadd', 's', math.random(1e9)) end
    local popped = redis.call('spop', 's', 5)
    redis.call('select', 3)
    redis.call('rpush', 'l', unpack(popped))
    redis.call('set', 'k', redis.call('time')[2], 'ex', 100)
    error('halfway')`;
  expect(() => redis.call("EVAL", script, 0)).toThrow("halfway");
  expect(redis.call("SCARD", "s")).toBe(45);
  const digest = redis.call("DEBUG", "DIGEST");
  for (const [first, ...rest] of [["PING"], ["BGREWRITEAOF"], ["DEBUG", "RELOAD"]]) {
    redis.call(first, ...rest);
    redis.advance(1000);
    if (first !== "DEBUG") redis.call("DEBUG", "LOADAOF");
    expect(redis.call("DEBUG", "DIGEST")).toBe(digest);
  }
});
