import { describe, expect, test } from "vitest";
import { toArgv } from "../../../test/support/steps";
import { stillServer } from "../../../test/support/still-server";
import { defineCommands } from "../commands/definition";
import { TAB_LIMITS } from "../limits";
import { StillHost } from "../still-host";
import { processCommand } from "./dispatch";
import { Server } from "./server";

const DEBUG = { "enable-debug-command": "yes" } as const;

describe("what a propagation sink receives", () => {
  test("writes that changed something, and nothing else", () => {
    const { propagated } = stillServer();
    const commands = ["SET k v", "GET k", "SETNX k w", "DEL absent", "INCR k", "NOSUCH", "DEL k"];
    expect(propagated(...commands)).toEqual(["SET k v", "DEL k"]);
  });

  test("a flush or a message, even though no key changed", () => {
    const commands = ["FLUSHDB", "FLUSHALL ASYNC", "PUBLISH c m"];
    expect(stillServer().propagated(...commands)).toEqual(commands);
  });

  test("a transaction's writes, wrapped only when there are several", () => {
    const { propagated } = stillServer();
    expect(propagated("MULTI", "GET k", "EXEC")).toEqual([]);
    expect(propagated("MULTI", "SET k v", "GET k", "EXEC")).toEqual(["SET k v"]);
    expect(propagated("MULTI", "SET k v", "DISCARD")).toEqual([]);
    expect(propagated("MULTI", "INCR k", "SADD s a", "SPOP s", "EXEC")).toEqual([
      ...["MULTI", "SADD s a", "SREM s a", "EXEC"],
    ]);
  });

  test("each write with its database", () => {
    const { server, run } = stillServer();
    const seen: string[] = [];
    server.propagation.sinks.add((db, argv) => seen.push(`${db} ${argv[0]}`));
    ["MULTI", "SET a 1", "SELECT 2", "INCR b", "EXEC"].forEach(run);
    expect(seen).toEqual(["0 MULTI", "0 SET", "2 INCR", "2 EXEC"]);
  });

  test("an expiry together with the write that found it, but those of SCAN one by one", () => {
    const { propagated, wait } = stillServer();
    propagated("SET a 1 PX 5", "SET b 1 PX 5", "SET c 1 PX 5");
    wait(6);
    expect(propagated("INCR a")).toEqual(["MULTI", "DEL a", "INCR a", "EXEC"]);
    expect(propagated("SCAN 0").sort()).toEqual(["DEL b", "DEL c"]);
  });

  test("a served pop after the push that served it", () => {
    const { server, propagated } = stillServer();
    processCommand(server.createClient({ send() {} }), toArgv("BLPOP q 0"));
    expect(propagated("RPUSH q job")).toEqual(["RPUSH q job", "LPOP q"]);
  });
});

test("an exception in a command is reported, and costs no data", () => {
  const faulty = defineCommands("server", [
    {
      ...{ name: "FAULTY", summary: "", since: "", syntax: "", arity: 2, flags: [] },
      run({ db }, [, key]) {
        db.lookupWrite(key);
        throw new TypeError("a bug");
      },
    },
  ]);
  const log: string[] = [];
  const host = Object.assign(new StillHost(1, 0), { log: (line: string) => log.push(line) });
  const modules = [{ name: "faulty", version: 1, commands: faulty }];
  const client = new Server(host, {}, modules).createClient({ send() {} });
  const run = (line: string) => processCommand(client, toArgv(line));
  const error = {
    kind: "error",
    text: "ERR Redis Lab internal error in 'faulty': TypeError: a bug",
  };

  run("RPUSH k a");
  expect(run("FAULTY k")).toEqual(error);
  expect(log.at(-1)).toContain("Internal error in 'faulty': TypeError: a bug");
  ["MULTI", "FAULTY k", "RPUSH k b"].forEach(run);
  expect(run("EXEC")).toEqual([error, 2]);
  expect(run("LRANGE k 0 -1")).toEqual(["a", "b"]);
});

describe.each([
  ["maxmemory", { config: { maxmemory: 2_100_000 } }, /^OOM command not allowed/],
  ["the data limit", { limits: { ...TAB_LIMITS, dataBytes: 1 << 20 } }, /data is limited to 1 MB/],
])("%s", (_, options, refusal) => {
  const value = "x".repeat(100_000);

  test("stops growth, keeps the data, and lifts after a deletion", () => {
    const { run } = stillServer(options);
    let stored = 0;
    while (stored < 100 && run(["SET", stored, value]) === "OK") stored++;
    expect(stored).toBe(10);
    expect(run(["SET", "k", value])).toMatch(refusal);
    expect([run("DBSIZE"), run("GET 0"), run("DEL 0 1")]).toEqual([stored, value, 2]);
    expect(run(["SET", "k", value])).toBe("OK");
  });
});

test("a transaction's queue counts towards the data limit", () => {
  const { run } = stillServer({ limits: { ...TAB_LIMITS, dataBytes: 1 << 20 } });
  run("MULTI");
  const replies = Array.from({ length: 3 }, () => run(["ECHO", "x".repeat(600_000)]));
  expect(replies).toEqual(["QUEUED", "QUEUED", expect.stringContaining("data is limited")]);
  expect(run("EXEC")).toMatch(/^EXECABORT/);
});

test("memory returns to its start when the data goes", () => {
  const { server, run } = stillServer({ config: DEBUG });
  const start = server.memory.usedBytes;
  ["DEBUG POPULATE 500", "RPUSH l a b", "SADD s a", "SWAPDB 0 1", "HSET h f v"].forEach(run);
  expect(server.memory.usedBytes).toBeGreaterThan(start + 500 * 64);
  run("FLUSHALL");
  expect(server.memory.usedBytes).toBe(start);
});

test.each([
  ["POPULATE 999999999999", "at most 2000000 elements"],
  ["POPULATE 1 k 999999999999", "value is limited to 64 MB"],
  ["POPULATE 1000000 k 1000000", "data is limited to 512 MB"],
  ["SLEEP inf", "sleep is limited"],
])("DEBUG %s is refused with the limit named", (action, limit) => {
  const { run } = stillServer({ config: DEBUG });
  expect(run(`DEBUG ${action}`)).toContain(limit);
  expect(run("DBSIZE")).toBe(0);
});

test("DEBUG SLEEP passes time on the meter, and shows in the slow log", () => {
  const { server, run } = stillServer({ config: DEBUG });
  run("DEBUG SLEEP 0.25");
  expect(server.host.meter.time).toBe(250e6);
  expect(server.slowlog.entries).toMatchObject([{ micros: 250_000 }]);
});
