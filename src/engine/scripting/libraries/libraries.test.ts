// What the comparisons with real Redis cannot show: the lab's own bounds, and what work costs.
import fc from "fast-check";
import { expect, test } from "vitest";
import { GLOBALS } from "../vm/c-api";
import { createTestState, evaluate } from "../../../../test/support/lua-state";
import { toBytes, toText } from "../../../common/bytes";
import { LIBRARIES } from ".";

function createState() {
  const lua = createTestState();
  for (const [name, open] of Object.entries(LIBRARIES)) {
    lua.pushFunction(open);
    lua.call(0, 1);
    lua.setField(GLOBALS, name);
  }
  return lua;
}

const lua = createState();

function fuelFor(source: string) {
  const before = lua.machine.fuelUsed;
  evaluate(lua, source);
  return lua.machine.fuelUsed - before;
}

test.each([
  ["cjson.encode(wide)", /not enough memory/],
  ["cmsgpack.pack(wide)", /not enough memory/],
  ["cjson.encode(doubled)", /not enough memory/],
  ["cmsgpack.pack(loop)", /not enough memory/],
  ["struct.pack(('s'):rep(99), unpack(wide[1]))", /not enough memory/],
  ["json.encode(loop)", /excessive nesting/],
  ["json.decode(('['):rep(1e5))", /too many nested data structures/],
  ["json.decode(('{\"a\":'):rep(1e5))", /too many nested data structures/],
  ["cmsgpack.unpack(('\\129'):rep(1e5))", /stack overflow/],
])("%s ends in an error that a script can catch", (call, error) => {
  const source = `
    local big, row, wide, loop, json = ('x'):rep(2^20), {}, {}, {}, cjson.new()
    for i = 1, 99 do row[i], wide[i] = big, row end
    for i = 1, 6 do loop[i] = loop end
    local doubled = {}
    for _ = 1, 40 do doubled = { doubled, doubled } end
    json.encode_max_depth(2^30) json.decode_max_depth(2^30)
    return pcall(function() return ${call} end)`;
  expect(evaluate(lua, source)).toEqual([false, expect.stringMatching(error)]);
});

test.each([
  "cjson.encode(list)",
  "cjson.decode(json)",
  "cmsgpack.pack(list)",
  "cmsgpack.unpack(packed)",
])("the work of %s grows with its input", (call) => {
  const [small, large] = [1000, 10_000].map((length) => {
    evaluate(lua, `list = {} for i = 1, ${length} do list[i] = i end`);
    evaluate(lua, "json, packed = cjson.encode(list), cmsgpack.pack(list) collectgarbage()");
    return fuelFor(call);
  });
  expect(large / small).toBeGreaterThan(7);
  expect(large / small).toBeLessThan(14);
});

test.each(["cjson.encode", "cmsgpack.pack"])("%s takes a shared table for a copy", (encode) => {
  // Deep enough for MessagePack to cut one of its uses short.
  evaluate(
    lua,
    `function make() local row = {} for i = 1, 600 do row[i] = { i } end return row end
     function use(row) local deep = row() for _ = 1, 14 do deep = { deep } end
       return { row(), "x", row(), deep, { row() }, { row() } } end
     local row = make()
     shared, copies = use(function() return row end), use(make)`,
  );
  expect(evaluate(lua, `return ${encode}(shared) == ${encode}(copies)`)).toEqual([true]);
  expect(fuelFor(`${encode}(shared)`) / fuelFor(`${encode}(copies)`)).toBeCloseTo(1, 1);
});

test("reading one field costs nothing for the rest of the string", () => {
  evaluate(lua, "long = ('x'):rep(2^20) collectgarbage()");
  expect(fuelFor("struct.unpack('d', long, 9000) cmsgpack.unpack_one(long, 9000)")).toBeLessThan(
    5000,
  );
});

test("JSON that JavaScript writes comes back with the same meaning", () => {
  const { document } = fc.letrec((tie) => ({
    document: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.integer(), fc.boolean(), fc.constant(null), fc.string({ unit: "binary" })),
      fc.array(tie("document"), { minLength: 1 }),
      fc.dictionary(fc.string(), tie("document")),
    ),
  }));
  fc.assert(
    fc.property(document, (value) => {
      lua.pushBytes(toBytes(JSON.stringify(value)));
      lua.setField(GLOBALS, "text");
      const [json] = evaluate(lua, "return cjson.encode(cjson.decode(text))");
      expect(JSON.parse(toText(json))).toEqual(JSON.parse(JSON.stringify(value)));
    }),
  );
});
