import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { Redis } from "ioredis";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { LAB_SERVER, LOOPBACK, type RunningServer } from "../support/real-redis";
import { describeOnBothServers, serverForSuite } from "../support/running-server";
import { EVERY_BYTE, NAMES, PASSWORD } from "./client-samples";

const DEBUG = { "enable-debug-command": "yes" };
const REFUSED = "ERR Target instance replied with error: ";
const from = serverForSuite(LAB_SERVER, { ...DEBUG, appendonly: "yes" });
let source: Redis;

async function openEmpty({ port }: RunningServer, password?: string) {
  const client = new Redis({ host: LOOPBACK, port, password, retryStrategy: () => null });
  onTestFinished(() => client.disconnect());
  await client.flushall();
  return client;
}

const migrateTo = (port: number, ...rest: unknown[]) =>
  source.call("MIGRATE", LOOPBACK, port, ...rest).catch((error) => error.message);

beforeEach(async () => {
  source = await openEmpty(from());
  await source.mset("a", 1, "b", 2, "c", 3);
});

describeOnBothServers((program) => {
  const to = serverForSuite(program, { ...DEBUG, requirepass: PASSWORD });
  let target: Redis;
  beforeEach(async () => {
    target = await openEmpty(to(), PASSWORD);
  });
  const migrate = (key: string, db: number, ...options: string[]) =>
    migrateTo(to().port, key, db, 20_000, "AUTH", PASSWORD, ...options);

  test("receives every type, with its deadline", async () => {
    await source.set("binary", Buffer.concat(Array(10).fill(EVERY_BYTE)));
    await source.rpush("list", NAMES);
    await source.sadd("set", NAMES);
    await source.hset("hash", NAMES);
    await source.zadd("board", ...NAMES.flatMap((name, score) => [score, name]));
    await source.xadd("log", "1-1", "f", "v");
    await source.expire("a", 1000);
    await source.pexpireat("b", "9223372036854775807");
    const digest = await source.debug("DIGEST");
    expect(await migrate("", 0, "KEYS", "absent", ...(await source.keys("*")))).toBe("OK");
    expect(await source.dbsize()).toBe(0);
    expect(await target.debug("DIGEST")).toBe(digest);
    expect(await target.ttl("a")).toBeGreaterThan(900);
    expect(await target.ttl("a")).toBeLessThan(1100);
  });

  test("COPY keeps the key, and only REPLACE overwrites one", async () => {
    expect(await migrate("a", 5, "COPY")).toBe("OK");
    await source.incr("a");
    expect(await migrate("a", 5)).toBe(`${REFUSED}BUSYKEY Target key name already exists.`);
    expect(await migrate("a", 5, "REPLACE", "AUTH2", "default", PASSWORD)).toBe("OK");
    await target.select(5);
    expect([await source.get("a"), await target.get("a")]).toEqual([null, "2"]);
  });

  test("a refused key stays and the others go, in the AOF too", async () => {
    await target.set("b", "theirs");
    expect(await migrate("", 0, "KEYS", "a", "b", "c")).toContain("BUSYKEY");
    await source.debug("LOADAOF");
    expect(await source.mget("a", "b", "c")).toEqual([null, "2", null]);
    expect(await target.mget("a", "b", "c")).toEqual(["1", "theirs", "3"]);
  });

  test("a wrong password or database changes neither server", async () => {
    await target.set("a", "theirs");
    expect(await migrate("a", 99, "REPLACE")).toBe(`${REFUSED}ERR DB index is out of range`);
    expect(await migrate("a", 0, "REPLACE", "AUTH", "wrong")).toContain(`${REFUSED}WRONGPASS`);
    expect([await source.get("a"), await target.get("a")]).toEqual(["1", "theirs"]);
  });

  test("one connection serves many calls, and is replaced when it closes", async () => {
    await migrate("a", 0);
    await target.config("RESETSTAT");
    await source.multi().call("MIGRATE", LOOPBACK, to().port, "b", 0, 20_000).exec();
    expect(await target.info("stats")).toContain("total_connections_received:0");
    await target.client("KILL", "TYPE", "normal");
    expect(await migrate("c", 0)).toBe("OK");
    expect(await target.mget("a", "b", "c")).toEqual(["1", "2", "3"]);
  });
});

describe("a target that fails", () => {
  /** Accepts SELECT, then does `onRestore`. */
  async function faultyTarget(onRestore: (socket: Socket) => void) {
    const listener = createServer((socket) => {
      socket.on("error", () => socket.destroy());
      socket.once("data", () => socket.once("data", () => onRestore(socket)).write("+OK\r\n"));
    }).listen(0, LOOPBACK);
    onTestFinished(() => void listener.close());
    await once(listener, "listening");
    return (listener.address() as AddressInfo).port;
  }
  const READING = "IOERR error or timeout reading to target instance";

  test.each([
    ["falls silent", () => {}, READING, ["1", "2"]],
    ["closes after one key", (socket) => socket.end("+OK\r\n+O"), READING, [null, "2"]],
    ["is not Redis", (socket) => socket.end("400 Bad\r\n\r\n"), `${REFUSED}400 Bad`, ["1", "2"]],
  ])("%s, and no key is lost", async (_, onRestore, error, left) => {
    const port = await faultyTarget(onRestore);
    expect(await migrateTo(port, "", 0, 0, "KEYS", "a", "b")).toBe(error);
    expect(await source.mget("a", "b")).toEqual(left);
  });

  test("stops reading", async () => {
    const port = await faultyTarget((socket) => socket.pause());
    await source.set("large", randomBytes(20_000_000));
    expect(await migrateTo(port, "large", 0, 0)).toBe(
      "IOERR error or timeout writing to target instance",
    );
    expect(await source.strlen("large")).toBe(20_000_000);
  });

  test("cannot be reached", async () => {
    // The port of this test's own client is taken, and nothing listens on it.
    expect(await migrateTo(source.stream.localPort, "a", 0, 0)).toBe(
      "IOERR error or timeout writing to target instance",
    );
    for (const port of [-1, 70_000, NaN]) {
      expect(await migrateTo(port, "a", 0, 0)).toBe(
        "IOERR error or timeout connecting to the client",
      );
    }
    expect(await source.get("a")).toBe("1");
  });
});
