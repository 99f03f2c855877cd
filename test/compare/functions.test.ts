import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { fromArray, toArray } from "../../src/common/bytes";
import { crc64 } from "../../src/common/crc64";
import { isArrayReply, isTagged, type Reply } from "../../src/common/resp/reply";
import { loadRdb } from "../../src/engine/persistence/rdb/read";
import { loadLua } from "../../src/engine/scripting/loader";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  masked,
  sortItems,
} from "../support/compare";
import { save } from "../support/rdb-files";

await loadLua();

const library = (name: string, body: string) => `#!lua name=${name}\n${body}`;
const register = (name: string, body: string, flags = "") =>
  `redis.register_function{function_name='${name}', flags={${flags}}, callback=function(keys, args) ${body} end}\n`;
const load = (body: string) => ["FUNCTION", "LOAD", "REPLACE", library("lib", body)];
const sealed = (records: string) =>
  `${records}\n\0${fromArray(crc64([toArray(`${records}\n\0`)]))}`;
const short = (text: string) => String.fromCharCode(text.length) + text;

/** Redis lists libraries, and the functions of each, in the order of a hash table. */
function inOrder(value: Reply): Reply {
  if (isTagged(value) && value.kind === "map") return { ...value, items: value.items.map(inOrder) };
  if (!isArrayReply(value)) return value;
  return typeof value[0] === "string" ? value.map(inOrder) : sortItems(value.map(inOrder));
}
const list = (...options: string[]) => masked(["FUNCTION", "LIST", ...options], inOrder);

compareCommands("the first line of a library", [
  ...[
    "",
    "#!",
    "#!lua name=a",
    "return 1",
    "\n#!lua name=a\n",
    "#!lua\0 name=a\n",
    "\xef\xbb\xbf#!lua name=a\n",
  ].map((code) => ["FUNCTION", "LOAD", code]),
  ...[
    ...["lua", "LUA NAME=a", "lua name=a\r", 'lua name="b"', "lua name='", "js name=a", " name=a"],
    ...[
      "lua name=",
      "lua name=a-b",
      "lua name=a name=b",
      "lua name=a flags=no-writes",
      "js name=-",
    ],
  ].map((line) => ["FUNCTION", "LOAD", `#!${line}\n${register("f", "return 1")}`]),
  list("WITHCODE"),
]);

compareCommands(
  "what a library may do as it loads",
  [
    ...[
      "",
      "return 1",
      "nonsense here",
      "x = 1",
      "redis.x = 1",
      "return redis.call",
      "local t = {} t()",
    ],
    ...["math", "string", "cjson", "error", "pcall", "_G", "setmetatable"].map(
      (name) => `return ${name}`,
    ),
    "redis.log(redis.LOG_DEBUG, ('a'):upper()) redis.register_function('v', function() end)",
    ...[
      ...[
        "",
        "'f'",
        "nil, redis.log",
        "'f', 1",
        "'f', redis.log, {}",
        "'', redis.log",
        "'a b', redis.log",
      ],
      ...[
        "12, redis.log",
        "{}",
        "{1}",
        "{[true]=1}",
        "{function_name='f'}",
        "{callback=redis.log}",
      ],
      ...["{function_name={}}", "{callback=1}", "{description={}}", "{flags=1}", "{flags={1}}"],
      "{FUNCTION_NAME='f', Callback=redis.log, description=5, flags={'NO-CLUSTER', 'no-writes', 'no-writes'}}",
    ].map((argumentList) => `redis.register_function(${argumentList})`),
    register("f", "") + register("f", ""),
  ].flatMap((body) => [load(body), list()]),
);

compareCommands("what a function may do", [
  ...[
    ...["return {keys, args}", "return KEYS", "x = 1", "error('no')", "error({err='MY own'})"],
    ...["return redis.call('INCR', keys[1], 'x')", "return redis.pcall('NOSUCH')", "return _G.x"],
    ...[
      "return {type(redis.register_function), type(redis.replicate_commands), type(redis.debug)}",
    ],
    ...["redis.setresp(3) return redis.call('HGETALL', 'h')", "return cjson.encode(args)"],
    ...["return redis.call('FUNCTION', 'FLUSH')", "return redis.call('FCALL', 'f', 0)"],
    ...["return loadstring('return type(bit)')()", "_G.x = 1", "cjson.encode = nil"],
  ].flatMap((body) => [load(register("f", body)), "FCALL f 1 k a b"]),
  load(`local calls = 0\n${register("Count", "calls = calls + 1 return calls", "'no-writes'")}`),
  ...["FCALL count 0", "FCALL_RO COUNT 0", "SCRIPT FLUSH", "FLUSHALL", "FCALL Count 0"],
  ...["FCALL f 0", "FCALL count x", "FCALL count 1", "FCALL count -1", "FCALL nosuch x"],
  ...["DEBUG RELOAD", "FCALL count 0", "DEBUG RELOAD NOFLUSH", "DEBUG RELOAD NOFLUSH MERGE"],
  ...["MULTI", "FCALL count 0", "FUNCTION DELETE lib", "FCALL count 0", "EXEC", "DEBUG RELOAD x"],
]);

compareCommands("FUNCTION's arguments", [
  ...["FUNCTION LOAD x y", "FUNCTION LOAD REPLACE", "FUNCTION LOAD replace replace x"],
  ...["FUNCTION LIST x", "FUNCTION LIST LIBRARYNAME", "FUNCTION LIST WITHCODE WITHCODE"],
  ...["FUNCTION FLUSH x", "FUNCTION FLUSH SYNC x", "FUNCTION FLUSH async", "FUNCTION KILL"],
  ...["FUNCTION RESTORE x", "FUNCTION RESTORE x y", "FUNCTION RESTORE x y z", "FUNCTION DUMP"],
  ...[load(register("f", "return 'a long text, a long text, a long text'")), "FUNCTION DUMP"],
  ...["", "\0", "\xf5\x3f", `\xf5${short("#!lua name=a\n")}`].map((records) => [
    "FUNCTION",
    "RESTORE",
    sealed(records),
  ]),
  [
    "FUNCTION",
    "RESTORE",
    sealed(
      `\xf6${short("old")}${short("LUA")}\x01${short("about")}${short("redis.register_function('g', function() return 7 end)")}`,
    ),
  ],
  ...["FCALL g 0", list("WITHCODE"), list("LIBRARYNAME", "O*"), "FUNCTION STATS"],
]);

compareGenerated("libraries come and go", { seeds: 2, length: 200, events: true }, (dice) => {
  const name = () => dice.pick(["a", "b", "A"]);
  const called = () => dice.pick(["f", "g", "h", "i", "j"]);
  const body = () => dice.pick(["return redis.call('INCR', keys[1])", `return ${dice.below(9)}`]);
  const flags = () => dice.maybe(0.4, "'no-writes'").concat(dice.maybe(0.3, "'allow-oom'")).join();
  // With two names taken, Redis's hash table decides which one the error gives.
  const code = () => library(name(), register(called(), body(), flags()));
  const record = (text = code()) => `\xf5\x40${short(text)}`;
  const limited = (step: string[]) => ["CONFIG SET maxmemory 1", step, "CONFIG SET maxmemory 0"];
  const call = [dice.pick(["FCALL", "FCALL", "FCALL_RO"]), called(), "1", "k"];
  return dice.pick([
    [["FUNCTION", "LOAD", ...dice.maybe(0.6, "REPLACE"), code()]],
    [["FUNCTION", "RESTORE", sealed(record()), dice.pick(["APPEND", "REPLACE"])]],
    [["FUNCTION", "RESTORE", sealed(record() + record()), "FLUSH"]],
    [dice.chance(0.1) ? "FUNCTION FLUSH" : ["FUNCTION", "DELETE", name()]],
    [list("WITHCODE"), "FUNCTION STATS"],
    [call],
    limited(call),
  ]);
});

compareTest("each side loads the libraries that the other saves", async (pair) => {
  const link = await pair.connect();
  const binary = `-- \0\xff\r\n${register("second", "return '\xfe'", "'no-writes'")}`;
  await link.run([
    load(register("first", "return args")),
    ["FUNCTION", "LOAD", library("other", binary)],
  ]);
  const path = join(((await link.ask("CONFIG GET dir")).real as string[])[1], "dump.rdb");
  await link.ask("PING", "SAVE");
  const [theirs, ours] = [readFileSync(path), save(pair.server)];
  await link.run(["FUNCTION FLUSH"]);

  writeFileSync(path, ours);
  await link.ask("PING", "DEBUG RELOAD NOSAVE");
  Array.from(loadRdb(pair.server, theirs));
  expect([...pair.server.functions.libraries.keys()].sort()).toEqual(["lib", "other"]);
  await link.run([list("WITHCODE"), "FCALL first 0 x", "FCALL_RO second 0"]);
});
