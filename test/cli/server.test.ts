import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { testWithRedis } from "../support/compare";
import {
  findFreePort,
  LAB_SERVER,
  LOOPBACK,
  type RunningServer,
  startServer,
} from "../support/real-redis";
import { poll } from "../support/running-server";

const run = promisify(execFile);
const startOurs = (config = {}) => startServer(LAB_SERVER, config);

function openClient(target: { port: number } | { path: string }) {
  const client = new Redis({ ...target, host: LOOPBACK, retryStrategy: () => null });
  onTestFinished(() => client.disconnect());
  return client;
}

describe("a running server", () => {
  let server: RunningServer;
  beforeAll(async () => {
    server = await startOurs();
  });
  afterAll(() => server.stop());
  const address = () => ["-h", LOOPBACK, "-p", `${server.port}`];

  testWithRedis("answers redis-cli, in both protocols and with --pipe", async () => {
    const cli = async (...args: string[]) =>
      (await run("redis-cli", [...address(), "--no-raw", ...args])).stdout;
    expect(await cli("HSET", "user", "name", "Ada")).toBe("(integer) 1\n");
    expect(await cli("HGETALL", "user")).toBe('1) "name"\n2) "Ada"\n');
    expect(await cli("-3", "HGETALL", "user")).toBe('1# "name" => "Ada"\n');
    const piped = run("redis-cli", [...address(), "--pipe"]);
    piped.child.stdin?.end("INCR piped\r\n".repeat(5000));
    expect((await piped).stdout).toContain("errors: 0, replies: 5000");
  });

  testWithRedis("completes redis-benchmark's default suite, pipelined or not", async () => {
    for (const depth of ["1", "10"]) {
      const args = [...address(), "-n", "200", "-c", "10", "-P", depth, "--csv"];
      const { stdout, stderr } = await run("redis-benchmark", args);
      expect(stderr).toBe("");
      expect(stdout).toContain('"MSET (10 keys)"');
    }
    const client = openClient(server);
    expect(Number(await client.get("counter:__rand_int__"))).toBeGreaterThanOrEqual(400);
  });

  test("follows the real clock with no traffic to wake it", async () => {
    const client = openClient(server);
    await client.set("soon", "v", "PXAT", Date.now() + 20);
    expect(await client.blpop("nothing", 0.05)).toBeNull();
    expect(await client.exists("soon")).toBe(0);
  });

  test("holds replies for a slow reader, and serves the others meanwhile", async () => {
    const client = openClient(server);
    const value = Buffer.from(Array.from({ length: 1 << 20 }, (_, i) => i % 251));
    await client.set("large", value);
    const slow = connect(server.port, LOOPBACK).pause();
    slow.write(`${"GET large\r\n".repeat(32)}QUIT\r\n`);
    await poll(() => client.client("LIST")).toMatch(/omem=\d{7,} .*cmd=quit/);
    const reply = Buffer.concat([Buffer.from(`$${value.length}\r\n`), value, Buffer.from("\r\n")]);
    const expected = Buffer.concat([...Array(32).fill(reply), Buffer.from("+OK\r\n")]);
    expect(Buffer.concat(await slow.toArray()).equals(expected)).toBe(true);
  });

  test("answers a client that has stopped sending, and forgets one that resets", async () => {
    expect(await text(connect(server.port, LOOPBACK).end("PING\r\n"))).toBe("+PONG\r\n");
    const client = openClient(server);
    const rude = connect(server.port, LOOPBACK);
    rude.write("BLPOP never 0\r\n");
    await poll(() => client.info("clients")).toContain("blocked_clients:1");
    rude.resetAndDestroy();
    await poll(() => client.info("clients")).toContain("blocked_clients:0");
  });

  test("refuses a 512 MB value on its header alone, and names the limit", async () => {
    const socket = connect(server.port, LOOPBACK);
    socket.write("*3\r\n$3\r\nSET\r\n$1\r\nk\r\n$536870912\r\n");
    expect(await text(socket)).toBe("-ERR Redis Lab limit: a value is limited to 256 MB\r\n");
    expect(await openClient(server).ping()).toBe("PONG");
  });

  test("refuses to move to a port that is taken, and stays as it was", async () => {
    const rival = createServer().listen(0, LOOPBACK);
    onTestFinished(() => void rival.close());
    await once(rival, "listening");
    const client = openClient(server);
    await expect(client.config("SET", "hz", 77, "port", rival.address().port)).rejects.toThrow(
      "argument 'port') - Unable to listen on this port",
    );
    expect(await openClient(server).config("GET", "hz")).toEqual(["hz", "10"]);
    await expect(client.config("SET", "bind", `${LOOPBACK} ${LOOPBACK}`)).rejects.toThrow(
      "argument 'bind') - Failed to bind",
    );
    expect(await client.config("SET", "bind", `${LOOPBACK} -::1`)).toBe("OK");
    expect(await openClient(server).ping()).toBe("PONG");
  });

  test("keeps its port from a second server, which says why it cannot start", async () => {
    const second = run(process.execPath, [...LAB_SERVER.slice(1), "--port", `${server.port}`]);
    const stderr = expect.stringContaining(`${server.port}: the address is already in use`);
    await expect(second).rejects.toMatchObject({ code: 1, stdout: "", stderr });
  });
});

test("SIGTERM ends the server cleanly, and removes its Unix socket", async () => {
  const path = join(tmpdir(), `redis-lab-${process.pid}.sock`);
  const server = await startOurs({ unixsocket: path, daemonize: "yes" });
  onTestFinished(() => server.stop());
  expect(await openClient({ path }).ping()).toBe("PONG");
  server.process.kill("SIGTERM");
  expect(await once(server.process, "close")).toEqual([0, null]);
  expect(existsSync(path)).toBe(false);
  expect(server.log()).toContain("Stored but not acted on: daemonize\n");
});

test("CONFIG SET port moves the server, and SHUTDOWN ends it", async () => {
  const server = await startOurs();
  onTestFinished(() => server.stop());
  const port = await findFreePort();
  await openClient(server).config("SET", "port", port);
  await expect(once(createServer().listen(port, LOOPBACK), "listening")).rejects.toThrow(
    "EADDRINUSE",
  );
  await poll(server.log).toContain(`Listening on ${LOOPBACK}:${port}`);
  connect(port, LOOPBACK).end("SHUTDOWN NOSAVE\r\n").resume();
  expect(await once(server.process, "close")).toEqual([0, null]);
});

test("CONFIG REWRITE updates the file that the server started from", async () => {
  const file = join(tmpdir(), `redis-lab-${process.pid}.conf`);
  writeFileSync(file, "# The shop's cache\nmaxmemory 64mb\n");
  onTestFinished(() => rmSync(file));
  const server = await startServer([...LAB_SERVER, file]);
  onTestFinished(() => server.stop());
  const client = openClient(server);
  await client.config("SET", "maxmemory", "12345678");
  await client.config("REWRITE");
  expect(readFileSync(file, "utf8")).toContain("# The shop's cache\nmaxmemory 12345678\n");
});
