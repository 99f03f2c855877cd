import { compareGenerated, compareTest, type Dice, type Step } from "../support/compare";
import { loadLua } from "../../src/engine/scripting/loader";

await loadLua();

/** Replies lose floats, nils and string keys, so results are spelled out first, in table order. */
const SHOW = `
local function show(v)
  if type(v) == 'number' then return v ~= v and 'NaN' or string.format('%.17g', v) end
  if type(v) == 'string' then return '"' .. v .. '"' end
  if type(v) ~= 'table' then return (v == nil or type(v) == 'boolean') and tostring(v) or type(v) end
  local parts = {}
  for key, item in pairs(v) do parts[#parts + 1] = show(key) .. '=' .. show(item) end
  return '{' .. table.concat(parts, ',') .. '}'
end
local function all(...)
  local shown = {}
  for i = 1, select('#', ...) do shown[i] = show((select(i, ...))) end
  return shown
end
local function nest(depth) local t = {} for i = 2, depth do t = {t} end return t end
`;

function results(expression: string, ...args: (string | number)[]): Step {
  return ["EVAL", `${SHOW} return all(${expression})`, 0, ...args];
}

function compareResults(name: string, expressions: readonly string[]) {
  compareTest(name, async (pair) => (await pair.connect()).run(expressions.map((e) => results(e))));
}

const calls = (name: string, argumentLists: readonly (string | number)[]) =>
  argumentLists.map((list) => `${name}(${list})`);

const EDGES = [5, 7, 8, 15, 16, 31, 32, 53, 62].flatMap((bits) => [
  `2^${bits}-1`,
  `2^${bits}`,
  `-2^${bits}`,
  `-2^${bits}-1`,
]);
const FRACTIONS = ["0.1", "1.5", "2.5", "-0.5", "1/3", "1e-5", "1e14", "1e15", "1e300", "5e-324"];
const ODD_ARGUMENTS = ["", "nil", "{}", "true", "'x'", "'12'", "1, 2, 3, 4"];

compareResults("cjson.encode", [
  ...calls("cjson.encode", [...EDGES, ...FRACTIONS, ...ODD_ARGUMENTS, "1/0", "0/0", "-1/(1/0)"]),
  ...calls("cjson.encode", ["{1,2,{}}", "{a={b=cjson.null}}", "{[2]=1}", "{[10]=1}", "{[11]=1}"]),
  ...calls("cjson.encode", ["{1,x=2}", "{[0]=1}", "{[1.5]=1}", "{[true]=1}", "{[{}]=1}", "{type}"]),
  ...calls("cjson.encode", ["nest(1000)", "nest(1001)", "setmetatable({}, {__index={1}})"]),
  "cjson.encode('\\0\\1\\8\\9\\10\\12\\13\\31\"/\\\\\\127\\128\\255')",
  "pcall(cjson.encode, type)",
  "cjson._NAME, cjson._VERSION, cjson.null, cjson.null == cjson.new().null",
]);

const DOCUMENTS = [
  ...["", " ", "1", "-0", "01", "+1", "-", "1.", ".5", "-.5", "1e", "1e+2", "1e999", "0x1f", "0x"],
  ...["0x1.8p1", "inf", "-Infinity", "NaN", "nan(1)", "nul", "null", "truex", "tru", "+", "i"],
  ...["[]", "{}", "[1,]", "[,1]", "[1 2]", '{"a"}', '{"a":}', '{"a":1,}', "{1:2}", "[1]]", "[1}"],
  ...['{"a":1,"a":2}', '{"a":1 "b":2}', '"abc', '"a\0b"', '"a\nb"', '"\\q"', '"\\', '"\\u12"'],
  ...['"\\u0000\\u00e9\\u4e2d\\ud83d\\uDE00"', '"\\ud83d"', '"\\ude00"', '"\\ud83d\\u0041"'],
  ...['"\\"\\\\\\/\\b\\f\\n\\r\\t"', '"\xff\xfe"', "\0[", "[\0", "[] \0x", "\xef\xbb\xbf{}"],
  ...["[".repeat(1001), '{"a":'.repeat(1001), "[".repeat(1000), "12345678901234567890"],
];

compareTest("cjson.decode", async (pair) => {
  const decodeAll = DOCUMENTS.map((text) => results("cjson.decode(ARGV[1])", text));
  await (
    await pair.connect()
  ).run([
    ...calls("cjson.decode", ODD_ARGUMENTS).map((call) => results(call)),
    ...decodeAll,
    results("cjson.decode_invalid_numbers(false)"),
    ...decodeAll,
  ]);
});

const SETTINGS = [
  ...["encode_sparse_array", "encode_max_depth", "decode_max_depth", "encode_number_precision"],
  ...["encode_keep_buffer", "encode_invalid_numbers", "decode_invalid_numbers"],
];

compareResults("cjson's settings last between scripts, and a copy has its own", [
  ...[
    "",
    "true",
    "'null'",
    "'off'",
    "0",
    "15",
    "2.9",
    "{}",
    "true, 0",
    "nil, 3, 1",
    "1, 2, 3, 4",
    "nil, -1",
  ].flatMap((list) => [
    ...SETTINGS.map((name) => `cjson.${name}(${list})`),
    ...calls("cjson.encode", [
      "{[12]=1}",
      "{[4]=1}",
      "{1/0, -1/0, 0/0}",
      "{2.5, 125, 0.375}",
      "nest(3)",
    ]),
    "cjson.decode('[[[0x10]]]')",
    "cjson.new().encode({nest(3), 1/3})",
  ]),
]);

compareResults("past cjson's limits on depth, the size of Lua's stack is the next", [
  "cjson.encode_max_depth(2^30), cjson.decode_max_depth(2^30), #cjson.encode(nest(7000))",
  "cjson.encode(nest(9000))",
  "cjson.decode(('['):rep(9000))",
  "cjson.decode(('{\"a\":'):rep(9000))",
]);

compareResults("cmsgpack", [
  ...calls("cmsgpack.pack", [...EDGES, ...FRACTIONS, ...ODD_ARGUMENTS, "1/0", "2^64", "-2^63"]),
  ...calls("cmsgpack.pack", ["nest(16)", "nest(17)", "{[2]=1}", "{1,x=type}", "cjson.null"]),
  ...[15, 16, 31, 32, 255, 256, 65535, 65536].flatMap((length) => [
    `cmsgpack.pack(('x'):rep(${length})):sub(1, 6)`,
    `#cmsgpack.unpack(cmsgpack.pack(('x'):rep(${length})))`,
    `cmsgpack.pack(cjson.decode('[' .. ('1,'):rep(${length - 1}) .. '1]')):sub(1, 6)`,
  ]),
  ...calls("cmsgpack.unpack", [...ODD_ARGUMENTS, "''", "'\\129\\192\\1'", "('\\1'):rep(8001)"]),
  ...calls("cmsgpack.unpack", ["'\\207' .. ('\\255'):rep(8)", "'\\221\\255\\255\\255\\255'"]),
  "cmsgpack.unpack(('\\145'):rep(9000))",
  ...calls("cmsgpack.unpack_one", ["", "'ab'", "'ab', 1", "'ab', 2", "'ab', 3", "'ab', -1"]),
  ...calls("cmsgpack.unpack_limit", ["'abc'", "'abc', 0", "'abc', 0, 1", "'abc', 2", "'abc', -1"]),
  "cmsgpack._NAME, cmsgpack._VERSION",
]);

compareResults("struct", [
  ...["pack", "unpack", "size"].flatMap((name) => calls(`struct.${name}`, ODD_ARGUMENTS)),
  ...["i33", "i99999999999", "!3", "!0", "?", "q", "s", "c0", "c9", "b\\0?", "bb"].flatMap(
    (format) => [
      `struct.size('${format}')`,
      `struct.pack('${format}', '12')`,
      `struct.unpack('${format}', '\\1abc')`,
    ],
  ),
  ...calls("struct.unpack", [
    "'Bc0', '\\2abc'",
    "'Bc0', '\\9abc'",
    "'c1c0', '2abc'",
    "'s', 'a\\0'",
  ]),
  ...[0, -1, 2, 3, 4].map((position) => `struct.unpack('b', 'abc', ${position})`),
  "struct.unpack(('b'):rep(8000), ('x'):rep(8000))",
  "struct.pack('>I16<i16', 2^63, -2), struct.unpack('>i16', ('\\255'):rep(16))",
]);

const BIT_FUNCTIONS = "tobit bnot band bor bxor lshift rshift arshift rol ror bswap tohex".split(
  " ",
);

compareResults("bit", [
  ...BIT_FUNCTIONS.flatMap((name) =>
    calls(`bit.${name}`, [...ODD_ARGUMENTS, "1, nil", "1, {}, true"]),
  ),
  ...calls("bit.tobit", [...EDGES, ...FRACTIONS, "1/0"]),
  ...[-9, -8, -3, 0, 3, 9].map((digits) => `bit.tohex(0xdeadbeef, ${digits})`),
]);

function anyNumber(dice: Dice) {
  const magnitude = dice.fraction() * 2 ** dice.between(-8, 62);
  const number = dice.chance(0.6) ? Math.floor(magnitude) : magnitude;
  return dice.chance(0.2) ? dice.pick([...EDGES, ...FRACTIONS]) : `${dice.pick([1, -1]) * number}`;
}

function anyString(dice: Dice) {
  const codes = dice.many(0, dice.pick([3, 40]), () => `\\${dice.below(dice.pick([128, 256]))}`);
  return `'${codes.join("")}'`;
}

/** Lua source. The keys are short, since Redis hashes long strings differently from stock Lua. */
function anyValue(dice: Dice, depth = 3): string {
  if (depth === 0 || dice.chance(0.3)) {
    return dice.pick([anyNumber(dice), anyString(dice), dice.pick(["true", "false", "nil"])]);
  }
  const key = () => dice.pick([`k${dice.below(50)}`, `[${dice.between(0, 12)}]`]);
  const named = dice.pick([0, 0.2, 1]);
  const item = () => (dice.chance(named) ? `${key()}=` : "") + anyValue(dice, depth - 1);
  return `{${dice.many(0, dice.pick([3, 3, 18]), item).join(",")}}`;
}

/** Changes, adds or drops a byte, or leaves all as it is. */
function damaged(dice: Dice, bytes: string, alphabet: string) {
  const at = `(${dice.below(1000)} % (#s + 1))`;
  const put = dice.maybe(0.6, `\\${alphabet.charCodeAt(dice.below(alphabet.length))}`).join("");
  return `(function(s) return s:sub(1, ${at}) .. '${put}' .. s:sub(${at} + ${dice.between(1, 2)}) end)(${bytes})`;
}

compareGenerated("cjson", { seeds: 1, length: 150 }, (dice) => {
  const encoded = `cjson.encode(${anyValue(dice)})`;
  return [
    results(`cjson.encode_number_precision(${dice.between(1, 14)}), ${encoded}`),
    results(`cjson.decode(${damaged(dice, encoded, '{}[]:,"\\ue-+.0x \0')})`),
  ];
});

compareGenerated("cmsgpack", { seeds: 1, length: 150 }, (dice) => {
  const packed = `cmsgpack.pack(${dice.many(1, 3, () => anyValue(dice, 2)).join(",")})`;
  // Damage can make a table a key, and its address then decides the order.
  const leaves = `cmsgpack.pack(${dice.many(1, 5, () => anyValue(dice, 0)).join(",")})`;
  return [
    results(`${packed}, cmsgpack.unpack(${packed})`),
    results(
      `cmsgpack.unpack_limit(${damaged(dice, leaves, dice.bytes(1).replace(/[\x80-\x8f\xde\xdf]/, "\x91"))}, ${dice.below(2)})`,
    ),
  ];
});

compareGenerated("struct and bit", { seeds: 1, length: 150 }, (dice) => {
  const fields = dice.many(0, 6, () =>
    dice.pick([
      [dice.pick([..."bBhHlLTiIfd"]), anyNumber(dice)],
      [dice.pick(["i", "I"]) + dice.between(1, 8), anyNumber(dice)],
      [dice.pick(["s", "c", "c2", "c3"]), anyString(dice)],
      [dice.pick(["<", ">", " ", "x", "!", "!2", "!4"])],
    ]),
  );
  const format = `'${fields.map(([option]) => option).join("")}'`;
  const values = fields.flatMap((field) => field.slice(1));
  return [
    results(`struct.pack(${[format, ...values].join(",")})`),
    results(`struct.unpack(${format}, ARGV[1], ${dice.between(1, 5)})`, dice.bytes(dice.below(60))),
    results(`struct.size(${format})`),
    results(`bit.${dice.pick(BIT_FUNCTIONS)}(${dice.many(1, 3, () => anyNumber(dice)).join(",")})`),
  ];
});
