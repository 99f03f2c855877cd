import { expect, test, vi } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import { TAB_LIMITS } from "../limits";

const MEGABYTE = 2 ** 20;
const limits = {
  ...TAB_LIMITS,
  valueBytes: 8 * MEGABYTE,
  replyBytes: 8 * MEGABYTE,
  dataBytes: 4 * MEGABYTE,
  generatedElements: 10_000,
};

function start(config = {}) {
  const still = stillServer({ limits, config });
  return { ...still, lua: (script) => still.run(["EVAL", script, 0]) };
}

test.each([
  "while true do end",
  "while true do pcall(function() while true do end end) end",
  "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
  "xpcall(error, function() while true do end end)",
  "table.sort({1, 2, 3}, function() while true do end end)",
  "return setmetatable({}, {__index = function() while true do end end}).x",
  "while true do redis.pcall('get', 'k') end",
  "return pcall(string.find, ('a'):rep(99), ('a*'):rep(30) .. 'b')",
  "return string.rep('', 2^31 - 1)",
  "return load(function() return ' ' end)",
])("with nobody to send SCRIPT KILL, it kills %s", (script) => {
  const { lua } = start({ "busy-reply-threshold": 10 });
  expect(lua(script)).toBe(
    "ERR Redis Lab limit: the script was killed after 10 ms (busy-reply-threshold)",
  );
  expect(lua("return 1")).toBe(1);
});

test.each([
  ["local s = 'x' while true do s = s .. s end", "Lua's memory is limited to 32 MB"],
  ["local t = {} while true do t[#t + 1] = {} end", "Lua's memory is limited to 32 MB"],
  ["local t = {} t[1] = t t[2] = t return t", "at most 10000 elements"],
  ["local s = ('x'):rep(2^20) return {s, s, s, s, s, s, s, s, s}", "a reply is limited to 8 MB"],
  ["for i = 1, 9 do redis.call('setrange', i, 2^20, 'x') end", "the data is limited to 4 MB"],
  ["while true do redis.call('set', 'k', ('x'):rep(9999)) end", "writes wait for the AOF"],
  ["return ('a'):rep(3e5):find(('a?'):rep(3e5))", "too deep"],
  ["local function f() return coroutine.wrap(f)() end f()", "C stack overflow"],
  ["return unpack({1}, 0, 2^31 - 1)", "too many results to unpack"],
  ["error({})", "ERR unknown error script:"],
])("%s ends in an error, and harms nothing", (script, error) => {
  const { lua, run, server } = start();
  run("SET mine safe");
  const sha = run(["SCRIPT", "LOAD", "return redis.call('get', 'mine')"]);
  expect(lua(script)).toContain(error);
  expect(run(["EVALSHA", sha, 0])).toBe("safe");
  expect(server.scripts.cache.heapBytes).toBeLessThan(limits.valueBytes * 4);
});

test("a script sees these globals and no others", () => {
  const names = start().lua("local t = {} for k in pairs(_G) do t[#t + 1] = k end return t");
  expect(names.sort().join(" ")).toBe(
    "ARGV KEYS _G _VERSION assert bit cjson cmsgpack collectgarbage coroutine error gcinfo " +
      "getmetatable ipairs load loadstring math next pairs pcall rawequal rawget rawset redis " +
      "select setmetatable string struct table tonumber tostring type unpack xpcall",
  );
});

test("a script cannot change strings' methods for the next, nor run bytecode", () => {
  const { lua } = start();
  expect(lua("getmetatable('').__index = {}")).toContain("readonly table");
  expect(lua(lua("return string.dump(function() return 1 end)"))).toContain("Error compiling");
});

test("addresses, table order and the collector are the same in every run", () => {
  const script = `
    local seen, all = {}, {}
    for i = 1, 5000 do seen[{}] = i; seen[function() return i end] = i end
    for key, value in pairs(seen) do all[#all + 1] = tostring(key) .. value end
    return {redis.sha1hex(table.concat(all)), collectgarbage('count') * 1024}`;
  const first = start().lua(script);
  expect(first[0]).toHaveLength(40);
  expect(start().lua(script)).toEqual(first);
});

test("what is propagated is the effects, as one transaction", () => {
  const { propagated } = start();
  const effects = (script) => propagated(["EVAL", script, 0]);
  expect(effects("redis.call('get', 'k')")).toEqual([]);
  expect(effects("redis.call('sadd', 's', 'a', 'b')")).toEqual(["sadd s a b"]);
  expect(effects("redis.call('del', 's') redis.call('incrbyfloat', 'n', 1.5) error()")).toEqual([
    ...["MULTI", "del s", "SET n 1.5 KEEPTTL", "EXEC"],
  ]);
  const quietly = "redis.set_repl(redis.REPL_NONE) redis.call('incr', 'a')";
  expect(effects(`${quietly} redis.set_repl(redis.REPL_AOF) redis.call('incr', 'b')`)).toEqual([
    "incr b",
  ]);
  effects(quietly);
  expect(propagated("INCR c")).toEqual(["INCR c"]);
});

test("a line that a script logs is cut short, however much it passes", () => {
  const { lua, server } = start();
  const log = vi.spyOn(server, "log");
  lua("local s = ('x'):rep(2^22) redis.log(redis.LOG_WARNING, 'a', {}, 1, s, s, s)");
  expect(log).toHaveBeenCalledExactlyOnceWith("warning", "a 1 ".padEnd(16_384, "x"));
});

test.each([
  ["pcall(error)", 2000],
  ["redis.log(redis.LOG_WARNING, 'x')", 1000],
  ["redis.pcall('incrby', 'k', 'x')", 1000],
  ["math.random()", 25_000],
])("%s counts as the work that it is, so a time limit allows few of them", (work, most) => {
  const { lua, run } = start({ "busy-reply-threshold": 3 });
  lua(`while true do redis.call('incr', 'hundreds') for i = 1, 100 do ${work} end end`);
  expect(100 * run("INCRBY hundreds 0")).toBeLessThan(most);
});

test("a script that would take long to compile is refused", () => {
  const { lua } = start();
  const slow = `local function f(x) return x${" or x".repeat(40_000)} end `.repeat(15);
  expect(lua(slow)).toBe("ERR Redis Lab limit: a script has 1 s to compile");
  expect(lua("return 1")).toBe(1);
});

test("what a failed pcall held can be collected", () => {
  const kilobytes = start().lua(`
    pcall(type, 1)
    pcall(function() local t = {} for i = 1, 2e5 do t[i] = i end error() end)
    collectgarbage()
    return collectgarbage('count')`);
  expect(kilobytes).toBeLessThan(500);
});

test("SCRIPT DEBUG says what to use instead", () => {
  expect(start().run("SCRIPT DEBUG YES")).toContain("no Lua debugger");
});
