import { expect, test } from "vitest";
import { load, refusal, save } from "../../../../test/support/rdb-files";
import { stillServer } from "../../../../test/support/still-server";
import { concatArrays, toArray } from "../../../common/bytes";
import { TAB_LIMITS } from "../../limits";
import { encodeAsCommands } from "../../persistence/aof/as-commands";
import { replayAof } from "../../persistence/aof/replay";
import { annotateRdb } from "../../persistence/rdb/annotate";
import { encodeCommand } from "../../../common/resp/encode";
import { loadLua } from "../loader";

await loadLua();

const code = (name: string, body = `return '${name}'`, preamble = "") =>
  `#!lua name=${name}\n${preamble}\nredis.register_function('${name}_f', function(keys) ${body} end)`;
const add = (...parts: Parameters<typeof code>) => ["FUNCTION", "LOAD", "REPLACE", code(...parts)];
const LIST = "FUNCTION LIST WITHCODE";

test("the log, its rewrite and a snapshot all bring back the same libraries and data", () => {
  const { server, run } = stillServer();
  let log = "";
  server.propagation.sinks.add((_, argv) => (log += encodeCommand(argv)));
  for (const name of ["flushed", "dumped"]) run(add(name));
  run("FUNCTION DELETE flushed");
  const payload = run("FUNCTION DUMP");
  run("FUNCTION FLUSH");
  run(add("counter"));
  run(add("counter", "return redis.call('INCR', keys[1])", "-- \0\xff\r"));
  run(["FUNCTION", "RESTORE", payload]);
  run(add("broken", "return", "nonsense"));
  expect(run("FCALL counter_f 1 visits")).toBe(1);
  expect(log).not.toContain("FCALL");

  for (const file of [toArray(log), concatArrays(encodeAsCommands(server).chunks), save(server)]) {
    const copy = stillServer();
    Array.from(replayAof(copy.server, file));
    expect(copy.run(LIST)).toEqual(run(LIST));
    expect([copy.run("FCALL counter_f 1 visits"), copy.run("FCALL dumped_f 0")]).toEqual([
      2,
      "dumped",
    ]);
  }
});

test("a reload that fails keeps the libraries that there were", () => {
  const { server, run } = stillServer({ config: { "enable-debug-command": "yes" } });
  run(add("saved"));
  run("SAVE");
  server.host.disk.truncate("dump.rdb", save(server).length - 5);
  run("FUNCTION FLUSH");
  run(add("kept"));
  expect(run("DEBUG RELOAD NOSAVE")).toBe("ERR Error trying to load the RDB dump");
  expect([run("FCALL kept_f 0"), run("FCALL saved_f 0")]).toEqual([
    "kept",
    "ERR Function not found",
  ]);
});

test("a library that never finishes loading is stopped, and the others go on working", () => {
  const { run } = stillServer();
  run(add("kept"));
  expect(
    run(add("kept", "return 2", "local s = ('x'):rep(4096) while true do s:upper() end")),
  ).toBe("ERR Error registering functions: ERR FUNCTION LOAD timeout");
  expect(run("FCALL kept_f 0")).toBe("kept");
});

test("replacing a library frees what the old one held", () => {
  const { run } = stillServer({ limits: { ...TAB_LIMITS, valueBytes: 2 ** 23 } });
  for (let round = 0; round < 100; round++) {
    const held = `local held = ('${round}'):rep(1024):rep(512)`;
    expect(run(add("large", "return #held", held))).toBe("large");
    expect(run(["FUNCTION", "LOAD", `${code("failing", "return #held", held)} x = 1`])).toMatch(
      /readonly/,
    );
  }
});

test("libraries count towards the limit on data", () => {
  const { run } = stillServer({ limits: { ...TAB_LIMITS, dataBytes: 2 ** 20 } });
  const comment = `--${"x".repeat(600_000)}`;
  expect(run(add("first", "", comment))).toBe("first");
  expect(run(add("second", "", comment))).toMatch(/^ERR Redis Lab limit: the data/);
  expect(run("FUNCTION LIST")).toHaveLength(1);
});

test("two functions whose names differ only in case are refused", () => {
  const twin = "redis.register_function('TWIN_F', function() end)";
  expect(stillServer().run(add("twin", "", twin))).toMatch(/already exists in the library/);
});

test("a file whose library does not load is refused with Lua's reason", () => {
  const file = (text: string) =>
    toArray(`REDIS0010\xf5\x40${String.fromCharCode(text.length)}${text}\xff${"\0".repeat(8)}`);
  expect(load(file(code("good"))).run("FCALL good_f 0")).toBe("good");
  expect(refusal(file(code("bad", "return +")))).toMatchObject({
    problem: { kind: "library", offset: 9 },
    message: expect.stringContaining("user_function:3: unexpected symbol near '+'"),
  });
});

test("the byte view labels a library", () => {
  const { server, run } = stillServer({ config: { rdbcompression: false } });
  run(add("shown"));
  const spans = annotateRdb(save(server), 0, 1000);
  expect(spans.slice(-5, -2)).toMatchObject([
    { kind: "function" },
    { kind: "length" },
    { kind: "library-code", value: code("shown").slice(0, 64) },
  ]);
});
