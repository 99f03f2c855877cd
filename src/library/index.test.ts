import { describe, expect, test } from "vitest";
import { createRedis, RedisError } from "./index";

const DAY_MS = 86_400_000;

describe("call", () => {
  test("returns each kind of reply as a plain value", async () => {
    const redis = await createRedis();
    expect(redis.call("SET", "greeting", "你好 👋")).toBe("OK");
    expect(redis.call("STRLEN", "greeting")).toBe(11);
    expect(redis.call("MGET", "greeting", "absent")).toEqual(["你好 👋", null]);
    expect(redis.call("zadd", "scores", 1.5, "ada")).toBe(1);
    expect(redis.call("ZRANGE", "scores", 0, -1, "WITHSCORES")).toEqual(["ada", "1.5"]);
    expect(redis.call("LPOP", "absent", 2)).toBeNull();
  });

  test.each(["e", "é", "好", "👋"])("keeps %s wherever it falls in a long text", async (mark) => {
    const redis = await createRedis();
    for (const before of [0, 100, 16_382, 16_383, 16_384, 40_000]) {
      const text = `${"a".repeat(before)}${mark}${"z".repeat(100)}`;
      redis.call("SET", "k", text);
      expect(redis.call("STRLEN", "k")).toBe(Buffer.byteLength(text));
      expect(redis.call("GET", "k")).toBe(text);
    }
  });

  test("gives a bigint only for an unsafe integer", async () => {
    const redis = await createRedis();
    expect(redis.call("INCRBY", "n", Number.MAX_SAFE_INTEGER)).toBe(Number.MAX_SAFE_INTEGER);
    expect(redis.call("INCRBY", "m", 2 ** 60)).toBe(2n ** 60n);
    expect(redis.call("INCRBY", "n", 2n)).toBe(2n ** 53n + 1n);
  });

  test("gives RESP3's types after HELLO 3", async () => {
    const redis = await createRedis();
    redis.call("HELLO", 3);
    redis.call("HSET", "user", "name", "Ada");
    redis.call("ZADD", "scores", 1.5, "ada");
    expect(redis.call("HGETALL", "user")).toEqual(new Map([["name", "Ada"]]));
    expect(redis.call("ZRANGE", "scores", 0, -1, "WITHSCORES")).toEqual([["ada", 1.5]]);
  });

  test("keeps every byte with callBytes", async () => {
    const redis = await createRedis();
    const bytes = Uint8Array.from({ length: 256 }, (_, i) => i);
    redis.call("SET", bytes, bytes);
    expect(redis.callBytes("MGET", bytes)).toEqual([bytes]);
  });

  test("throws an error reply, but leaves one inside EXEC in its place", async () => {
    const redis = await createRedis();
    redis.call("SET", "k", "text");
    expect(() => redis.call("LPUSH", "k", "x")).toThrow(RedisError);
    redis.call("MULTI");
    redis.call("INCR", "k");
    redis.call("GET", "k");
    const notAnInteger = new RedisError("ERR value is not an integer or out of range");
    expect(redis.call("EXEC")).toEqual([notAnInteger, "text"]);
  });

  test("throws instead of blocking, and leaves no waiter behind", async () => {
    const redis = await createRedis();
    expect(() => redis.call("BLPOP", "jobs", 0)).toThrow("would block");
    redis.connect().call("RPUSH", "jobs", "first");
    expect(redis.call("BLPOP", "jobs", 0)).toEqual(["jobs", "first"]);
  });

  test.each([undefined, null, {}, ["a"], true])("refuses %j as an argument", async (argument) => {
    const redis = await createRedis();
    expect(() => redis.call("SET", "k", argument as never)).toThrow("Argument 2 must be");
    expect(redis.call("EXISTS", "k")).toBe(0);
  });

  test("names the limit when a reply is too large", async () => {
    const redis = await createRedis();
    redis.call("SETRANGE", "k", 1_000_000, "x");
    const keys = Array(200).fill("k");
    expect(() => redis.call("MGET", ...keys)).toThrow("a reply is limited to 128 MB");
  });

  test("names the limit when a value is too large", async () => {
    const redis = await createRedis();
    const tooLarge = new Uint8Array(65 * 1024 * 1024);
    expect(() => redis.call("SET", "k", tooLarge)).toThrow("a value is limited to 64 MB");
  });
});

describe("clients", () => {
  test("share the data of one server only, and each has its own session", async () => {
    const redis = await createRedis();
    const other = redis.connect();
    redis.call("WATCH", "k");
    other.call("SET", "k", "theirs");
    redis.call("MULTI");
    expect(other.call("GET", "k")).toBe("theirs");
    expect(redis.call("EXEC")).toBeNull();
    expect((await createRedis()).call("DBSIZE")).toBe(0);
  });

  test("receive messages apart from replies, until closed", async () => {
    const redis = await createRedis();
    const listener = redis.connect();
    listener.call("SUBSCRIBE", "news");
    expect(redis.call("PUBLISH", "news", "hello")).toBe(1);
    expect(listener.takeMessages()).toEqual([["message", "news", "hello"]]);
    expect(listener.takeMessages()).toEqual([]);
    expect(redis.takeMessages()).toEqual([]);
    listener.close();
    expect(redis.call("PUBLISH", "news", "again")).toBe(0);
    expect(() => listener.call("PING")).toThrow("closed");
  });
});

describe("options", () => {
  test("a seed fixes random replies and the clock", async () => {
    const play = async (seed: number) => {
      const redis = await createRedis({ seed });
      redis.call("SADD", "s", ...Array.from({ length: 100 }, (_, i) => `member ${i}`));
      return [redis.call("SPOP", "s", 10), redis.call("TIME")];
    };
    expect(await play(1)).toEqual(await play(1));
    expect(await play(2)).not.toEqual(await play(1));
  });

  test("config takes text, numbers and booleans, and names a bad setting", async () => {
    const config = { maxmemory: "2mb", hz: 20, activerehashing: false };
    const redis = await createRedis({ config });
    const values = Object.keys(config).map((name) => redis.call("CONFIG", "GET", name));
    expect(values).toEqual([
      ["maxmemory", "2097152"],
      ["hz", "20"],
      ["activerehashing", "no"],
    ]);
    await expect(createRedis({ config: { maxmemroy: 1 } })).rejects.toThrow("maxmemroy");
  });
});

describe("advance", () => {
  test("moves the clock by exactly that much, over any span", async () => {
    const redis = await createRedis({ now: 1_000_000 });
    redis.call("SET", "k", "v", "PX", 100_000 * DAY_MS);
    let remaining = 100_000 * DAY_MS;
    for (const span of [0, 1, 99, 2001, 7 * DAY_MS, 36_500 * DAY_MS, 1]) {
      redis.advance(span);
      remaining -= span;
      expect(redis.call("PTTL", "k")).toBe(remaining);
    }
  });

  test.each([1000, 60_000, 365 * DAY_MS])("expires untouched keys within %i ms", async (span) => {
    const redis = await createRedis({ seed: 1 });
    for (let i = 0; i < 2000; i++) redis.call("SET", `session:${i}`, "v", "PX", 100);
    redis.call("SET", "kept", "v", "PX", span + 1);
    redis.advance(span);
    expect(redis.call("DBSIZE")).toBe(1);
  });

  test("announces the expiries of a long span in order", async () => {
    const redis = await createRedis({ config: { "notify-keyspace-events": "Ex" } });
    for (const days of [3, 1, 4, 2]) redis.call("SET", `day ${days}`, "v", "PX", days * DAY_MS);
    redis.call("SUBSCRIBE", "__keyevent@0__:expired");
    redis.advance(3.5 * DAY_MS);
    expect(redis.takeMessages()).toEqual(
      [1, 2, 3].map((days) => ["message", "__keyevent@0__:expired", `day ${days}`]),
    );
  });

  test.each([-1, NaN, Infinity, "5", undefined])("refuses %s", async (span) => {
    const redis = await createRedis();
    expect(() => redis.advance(span as number)).toThrow(RangeError);
  });
});
