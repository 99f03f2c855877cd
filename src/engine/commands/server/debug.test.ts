import { expect, test, vi } from "vitest";
import { toText } from "../../../common/bytes";
import { stillServer } from "../../../../test/support/still-server";
import { ABSENT_ACTIONS } from "./debug-process";

const start = () => stillServer({ config: { "enable-debug-command": "yes" } });

test("DEBUG LISTPACK and QUICKLIST print each entry's bytes, with no raw control character", () => {
  const { server, run } = start();
  const log = vi.spyOn(server.host, "log");
  run('HSET h "\\x1b" 7');
  run("DEBUG LISTPACK h");
  run("CONFIG SET list-max-listpack-size 2");
  run("RPUSH l a b c");
  run("DEBUG QUICKLIST l");
  expect(log.mock.calls.flat()).toEqual([
    "{total bytes 12} {num entries 2}",
    '  offset 6, 3 bytes: 81 1b 02 = "\\x1b"',
    "  offset 9, 2 bytes: 07 01 = 7",
    "{count : 3} {len : 2} {fill : 2}",
    "node 0: PACKED, RAW, size 13, count 2",
    "node 1: PACKED, RAW, size 10, count 1",
  ]);
});

test("DEBUG CHANGE-REPL-ID changes the id that INFO shows", () => {
  const { run } = start();
  const id = () => /master_replid:(\w{40})/.exec(run("INFO replication"))[1];
  const before = id();
  run("DEBUG CHANGE-REPL-ID");
  expect(id()).not.toBe(before);
});

test("what has no meaning here is refused with its reason", () => {
  const { run } = start();
  for (const name of ABSENT_ACTIONS.keys()) {
    expect(run(`DEBUG ${name} 1`)).toMatch(`ERR Redis Lab has no DEBUG ${name}, since`);
  }
  for (const command of ["REPLICAOF 127.0.0.1 1", "SYNC", "PSYNC ? -1"]) {
    expect(run(command)).toMatch(/^ERR Redis Lab (has|keeps) no /);
  }
  expect(run("CONFIG SET tls-cert-file a.crt")).toMatch("Redis Lab has no TLS");
});

test("LOLWUT draws at the size asked for, and refuses a size past the limit", () => {
  const { run } = start();
  const sizeOf = (command) => {
    const rows = toText(run(command)).split("\n").slice(0, -3);
    expect(new Set(rows.join("")).size).toBeGreaterThan(2);
    return [...new Set(rows.map((row) => row.length)), rows.length];
  };
  expect(sizeOf("LOLWUT VERSION 5")).toEqual([66, 49]);
  expect(sizeOf("LOLWUT VERSION 6 40 12")).toEqual([40, 12]);
  expect(run("LOLWUT VERSION 5 1000 1 200")).toMatch("Redis Lab limit");
});

test("DEBUG POPULATE past a limit adds nothing, and a printed structure is cut short", () => {
  const { server, run } = start();
  expect(run("DEBUG POPULATE 2000001")).toContain("at most 2000000 elements");
  expect(run("DEBUG POPULATE 2000000 key 1000")).toContain("the data is limited to 512 MB");
  expect(run("DBSIZE")).toBe(0);

  const log = vi.spyOn(server.host, "log");
  run("CONFIG SET list-max-listpack-size 1");
  run(["RPUSH", "l", ...Array(10_100).fill("a")]);
  run("DEBUG QUICKLIST l");
  expect(log.mock.calls.slice(10_000)).toEqual([["(Redis Lab limit: 10000 lines)"]]);
});
