import { expect } from "vitest";
import { sha1Hex } from "../../src/engine/scripting/cache";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  type Dice,
  masked,
  unordered,
} from "../support/compare";

const run = (script: string, ...rest: (string | number)[]) => ["EVAL", script, 0, ...rest];
const returning = (...expressions: string[]) => expressions.map((each) => run(`return ${each}`));
/** Long enough to be suspended several times. */
const SPIN = "for i = 1, 3e5 do end";

compareCommands(
  "what a script returns",
  returning(
    ...["", "nil", "true", "false", "3.99", "-3.99", "-0.5", "2^53 + 2", "-2^63", "'\\0\\255'"],
    ...["{}", "{1, 'a', {2, {3}}, false, true, nil, 9}", "{a = 1}", "1, 2", "type", "10/2 .. ''"],
    ...["{ok = 'a\\r\\nb'}", "{ok = 1}", "{err = 'MY error'}", "{err = 'x'}", "{{err = 'A b'}, 1}"],
    ...["{double = 0.1}", "{double = 1/0}", "{big_number = '12\\n3'}", "{map = {a = {1}}}"],
    ...["{set = {a = true}}", "{verbatim_string = {format = 'txt', string = 'a\\nb'}}"],
    ...["{verbatim_string = {format = 'md', string = 'x'}}", "{verbatim_string = {}}"],
    ...["setmetatable({}, {__index = function() return 1 end})", "redis.setresp(3) or true"],
  ),
);

compareCommands("what a script is given", [
  ...["HSET h a 1 b 2", "SADD s x", "ZADD z 1.5 m", "SET k v", "XADD x 1-1 a b"],
  ...[2, 3].flatMap((protocol) =>
    [
      ...["'get', 'k'", "'get', 'none'", "'mget', 'k', 'none', 'k'", "'ping'", "'incr', 'k'"],
      ...["'hgetall', 'h'", "'smembers', 's'", "'zscore', 'z', 'm'", "'blpop', 'none', 0"],
      ...["'zrange', 'z', 0, -1, 'withscores'", "'xread', 'streams', 'x', 0", "'lpop', 'none', 2"],
      ...[
        "'xread', 'block', 0, 'streams', 'x', '$'",
        "'wait', 1, 0",
        "'echo', 0.1",
        "'echo', 1e21",
      ],
      ...["'echo', 2^53", "'echo', -1/0", "'echo', {}", "'echo', nil", "", "'nope'", "'get'"],
      ...["'multi'", "'eval', 'return 1', 0", "'subscribe', 'c'", "'config', 'nope'", "'object'"],
    ].flatMap((command) => [
      run(`redis.setresp(${protocol}) return redis.call(${command})`),
      run(`redis.setresp(${protocol}) local r = redis.pcall(${command}) return {type(r), r}`),
    ]),
  ),
  ["EVAL", "return {KEYS, ARGV}", 2, "a", "\0\xff", "", "c"],
  ...["SADD many c a d b", run("return redis.call('sort', 'many', 'by', 'nosort')")],
  ...[run("redis.call('select', 1) return redis.call('set', 'k', 'other')"), "GET k"],
  masked("INFO errorstats", (text) => JSON.stringify(text).match(/errorstat_\w+:count=\d+/g)),
]);

compareCommands("errors", [
  ...["EVAL x", "EVAL x a", "EVAL x -1", "EVAL x 2 a", "EVALSHA abc 0", "EVALSHA abc x"],
  ...[
    "return (",
    "x = 1",
    "return x",
    "error()",
    "error(true)",
    "error(4)",
    "\n\nerror('a\\nb')",
  ].map((script) => run(script)),
  ...returning(
    ...[
      "error('a', 0)",
      "error({err = 'MY own'})",
      "error(redis.error_reply('MY own'))",
      "nil + 1",
    ],
    ...["('x'):rep()", "_G[{}]", "os", "io", "debug", "print", "dofile", "loadfile", "require"],
    ...["redis.error_reply('')", "redis.error_reply('-A b')", "redis.error_reply('one')"],
    ...["redis.error_reply('A \\r\\nb\\r\\n')", "redis.error_reply(1)", "redis.status_reply()"],
    ...["redis.sha1hex()", "redis.sha1hex('a')", "redis.sha1hex(1)", "redis.setresp(4)"],
    ...["redis.setresp()", "redis.set_repl()", "redis.set_repl(4)", "redis.log(1)"],
    ...["redis.log('a', 'b')", "redis.log(9, 'b')", "redis.log(0, 'b', {}, 1)", "redis.debug(1)"],
    ...["redis.acl_check_cmd('get', 'k')", "redis.acl_check_cmd('nope')", "redis.acl_check_cmd()"],
    ...["redis.REDIS_VERSION_NUM", "redis.REDIS_VERSION", "redis.replicate_commands()"],
    ...[
      "redis.breakpoint()",
      "coroutine.yield()",
      "(function() local function f() return 1 + f() end return f() end)()",
    ],
  ),
  ...["redis", "math", "string", "table", "coroutine"].map((table) =>
    run(
      `local all = {} for k in pairs(${table}) do all[#all + 1] = k end table.sort(all) return all`,
    ),
  ),
]);

compareCommands(
  "globals and libraries are read-only",
  [
    ...["redis = 1", "redis.call = nil", "_G.x = 1", "rawset(_G, 'x', 1)", "setmetatable(_G, {})"],
    ...["getmetatable(_G).__index = nil", "table.insert(math, 1)", "function f() end", "KEYS = 1"],
    ...["setmetatable({}, {__newindex = string}).rep = 1", "KEYS[1] = 'mine' return KEYS"],

    "return {loadstring(string.dump(function() end)) == nil}",
    "local s = string.dump(function() end) return {load(function() local t = s s = nil return t end) == nil}",
    "return {loadstring('return 1 +')}",
    "return select(2, loadstring('?', '=name'))",
    "local i = 0 return load(function() i = i + 1 return ({'return ', '4', '2'})[i] end)()",
  ].map((script) => run(script)),
);

for (const work of ["", SPIN]) {
  compareCommands(
    `pcall and coroutines${work && ", across suspensions"}`,
    [
      "return {pcall(function(...) WORK return ... end, 1, 2)}",
      "return {pcall(function() WORK error('x') end)}",
      "return {pcall(function() WORK error('x', 2) end)}",
      "return {pcall(function() WORK error({1}) end)}",
      "return {pcall(function() WORK redis.call('incr') end)}",
      "return {pcall(pcall, function() WORK error('x') end)}",
      "return {pcall(function() WORK coroutine.yield() end)}",
      "return {pcall(coroutine.wrap(function() WORK coroutine.yield(1, 2) end))}",
      "return {pcall(coroutine.wrap(function() WORK error('x') end))}",
      "return {pcall(xpcall, function() WORK error('x') end, string.upper)}",
      "return {pcall(1)}, pcall(string.rep)",
      "return {xpcall(function() WORK return 1, 2 end, error)}",
      "return {xpcall(function() WORK redis.call('incr') end, function(e) WORK return e.err end)}",
      "return {xpcall(function() WORK error('x') end, function() end)}",
      "return {xpcall(function() WORK error('x') end, error)}",
      "local f = coroutine.wrap(function(a) WORK local b = coroutine.yield(a) WORK return b end) return {f(1), f(2), pcall(f)}",
      "coroutine.wrap(function() WORK error('x') end)()",
      "local f = coroutine.wrap(function() coroutine.wrap(function() WORK error('x') end)() end) return {pcall(f)}",
      "local c = coroutine.create(function() WORK error('x') end) return {{coroutine.resume(c)}, coroutine.status(c), coroutine.resume(c)}",
      "local a a = coroutine.create(function() return coroutine.wrap(function() WORK return coroutine.status(a), coroutine.resume(a) end)() end) return {coroutine.resume(a)}",
      "local c c = coroutine.create(function() return pcall(function() WORK return coroutine.running() == c, coroutine.status(c), coroutine.resume(c) end) end) return {coroutine.resume(c)}",
      "return {pcall(function() WORK return type(coroutine.running()) end)}",
      "local n = 0 for v in coroutine.wrap(function() for j = 1, 3 do WORK coroutine.yield(j) end end) do n = n + v end return n",
      "local t = {3, 1, 2} table.sort(t, function(a, b) pcall(function() WORK end) return a < b end) return t",
      "return setmetatable({}, {__index = function(_, k) WORK return k end}).key",
      "return (('abc'):gsub('.', function(c) WORK return c:upper() end))",
      "local function f() return select(2, pcall(f)) end WORK return f()",
      "return coroutine.resume(1)",
    ].map((script) => run(script.replaceAll("WORK", work))),
  );
}

compareCommands(
  "numbers are as wide as in a 64-bit Redis",
  returning(
    "string.format('%d %i %5d|%-15d|%+d|%020d|%.15d', 1735689600000, -2^40, -7, 2^33, 2^31, -2^35, 2^35)",
    "string.format('%x %X %#x %o %u %% %s %5.2f', 2^40, 2^63, 2^32, 2^33, 2^34, 2^35, -1.005)",
    "string.format('%d', '9007199254740991')",
    "string.format('%d %d', 2^40)",
    "string.format('%q %c %g %e', 'a\\n', 65, 1e20, -1/3)",
    ...[
      "'ffffffffff', 16",
      "'0xFFFFFFFFF', 16",
      "'-1', 2",
      "' zzzzzzzz ', 36",
      "'12', 2",
      "'1', 99",
    ].map((given) => `tostring(tonumber(${given}))`),
    ...["tonumber('1e3', 10)", "tonumber('0x1ffffffff')", "tostring(2^63)", "tostring(1e15)"],
    ...["math.random(1e9)", "tostring(math.random())", "math.random(-5, 5)", "math.random(0)"],
    ...["math.randomseed(-7) or math.random(1e9)", "math.random(1e9)", "math.random(2, 1)"],
    "math.random(1, 2, 3)",
    ...[
      "('abc'):sub(2, 2^53)",
      "('abc'):sub(-2^40)",
      "('abc'):sub(2^32 + 1)",
      "{('ab'):byte(1, 2^40)}",
    ],
  ),
);

compareCommands("the cache", [
  ...["SCRIPT LOAD 'return 1'", "SCRIPT LOAD 'return ('", run("return 2"), run("error()")],
  ["SCRIPT", "EXISTS", ...["return 1", "return (", "return 2", "error()"].map(sha1Hex), "x"],
  ["EVALSHA", sha1Hex("return 1").toUpperCase(), 0],
  ["EVALSHA_RO", sha1Hex("return 2"), 0],
  ...["SCRIPT FLUSH now", "SCRIPT FLUSH async", ["EVALSHA", sha1Hex("return 1"), 0]],
  ...["SCRIPT KILL", "SCRIPT", "SCRIPT NOPE"],
]);

const SHEBANGS = ["", "#!lua\n", "#!lua flags=no-writes\n", "#!lua flags=allow-oom,no-cluster\n"];
const BODIES = ["'get', 'k'", "'set', 'k', 1", "'del', 'k'", "'publish', 'c', 1", "'pfcount', 'h'"];
const everyScript = SHEBANGS.flatMap((shebang) => [
  ...BODIES.map((body) => `${shebang}return redis.call(${body})`),
  `${shebang}redis.call('del', 'k') return redis.call('set', 'k', 2)`,
]);

compareCommands("flags", [
  ...["#!lua", "#!\n", "#!js\n", "#!lua x\n", "#!lua flags=a\n", "#!lua flags=\n", '#!lua "\n'].map(
    (shebang) => run(`${shebang} return 1`),
  ),
  run("#!lua\n\nerror('line')"),
  ...["min-replicas-to-write 0", "maxmemory 1", "maxmemory 0 min-replicas-to-write 1"].flatMap(
    (settings) => [
      `CONFIG SET ${settings}`,
      ...everyScript.flatMap((script) => [run(script), ["EVAL_RO", script, 0]]),
    ],
  ),
]);

compareCommands("a script has its caller's rights", [
  "ACL SETUSER ann on nopass ~mine* &news +@all -incr",
  "AUTH ann x",
  ...["'get', 'mine'", "'get', 'yours'", "'incr', 'mine'", "'publish', 'gossip', 1"].flatMap(
    (command) => returning(`redis.call(${command})`, `redis.acl_check_cmd(${command})`),
  ),
  ["EVAL", "return 1", 1, "yours"],
]);

compareCommands("a transaction goes on after a long script", [
  ...["MULTI", "INCR n", run(`${SPIN} return redis.call('incr', 'n')`), "INCR n"],
  ...[run(`${SPIN} error('x')`), "BLPOP none 0", "EXEC", "GET n"],
]);

compareTest("MONITOR shows a script, and then its commands", async (pair) => {
  const mask = (line: unknown) => JSON.stringify(line).replace(/[\d.]+ \[(\d+) [\d.:]*/, "$1");
  const [monitor, client] = [await pair.connect({ mask }), await pair.connect()];
  await monitor.run(["MONITOR"]);
  await client.run([run("redis.call('select', 2) redis.call('set', 'k', 1)"), "EVALSHA x 0"]);
  expect(JSON.stringify(await monitor.receive())).toContain("lua]");
});

compareTest("a blocked client is served after the script, not during it", async (pair) => {
  const [waiter, client] = [await pair.connect(), await pair.connect()];
  await waiter.run(["BLPOP q 0"]);
  await client.run([run(`redis.call('rpush', 'q', 1, 2) ${SPIN} return redis.call('lpop', 'q')`)]);
  expect(await waiter.receive()).toEqual([["q", "2"]]);
});

const ATOMS = [
  "1",
  "-2.5",
  "2^40",
  "'a'",
  "'10'",
  "''",
  "true",
  "false",
  "nil",
  "KEYS[1]",
  "ARGV[1]",
];
const COMMANDS = [
  "get",
  "set",
  "incrby",
  "append",
  "del",
  "rpush",
  "lpop",
  "hset",
  "hgetall",
  "zadd",
];

function expression(dice: Dice, depth: number): string {
  if (depth === 0) return dice.pick(ATOMS);
  const some = (most: number) =>
    Array.from({ length: dice.below(most + 1) }, () => expression(dice, dice.below(depth)));
  const one = () => expression(dice, depth - 1);
  const command = () => [`'${dice.pick(COMMANDS)}'`, "KEYS[1]", ...some(2)].join(", ");
  return dice.pick([
    () => `redis.call(${command()})`,
    () => `redis.pcall(${command()})`,
    () => `{${some(3).join(", ")}}`,
    () => `{${dice.pick(["ok", "double", "big_number"])} = ${dice.pick(ATOMS)}}`,
    () => `(${one()} ${dice.pick(["+", "..", "==", "<", "and", "or"])} ${one()})`,
    () => `{pcall(function() return ${one()} end)}`,
    () => `coroutine.wrap(function() coroutine.yield(${one()}) end)()`,
    () => `string.format('%${dice.pick(["d", "12d", "-9d", ".3f", "g"])}', ${one()})`,
    () => `math.random(${dice.between(1, 99)})`,
  ])();
}

compareGenerated("generated scripts", { events: true, seeds: 2, length: 500 }, (dice) => {
  const script = `redis.setresp(${dice.pick([2, 3])}) return ${expression(dice, 3)}`;
  const key = dice.pick(["a", "b", "c"]);
  return [[dice.chance(0.9) ? "EVAL" : "EVAL_RO", script, 1, key, "7"], unordered("KEYS *")];
});
