import { expect, test } from "vitest";
import { GLOBALS } from "./c-api";
import { LuaFault } from "./machine";
import { createTestState, evaluate } from "../../../../test/support/lua-state";

test("is Lua 5.1, and passes every byte both ways", () => {
  const lua = createTestState();
  const all = String.fromCharCode(...Array(256).keys()).repeat(100);
  lua.pushBytes(all);
  lua.setField(GLOBALS, "all");
  expect(evaluate(lua, "return _VERSION, 10/2, all, #all")).toEqual(["Lua 5.1", "5", all, "25600"]);
});

test("a JavaScript function takes arguments and raises errors", () => {
  const lua = createTestState();
  lua.pushValue(GLOBALS);
  lua.setFields({
    half() {
      const value = lua.checkNumber(1);
      if (value % 2 !== 0) lua.argumentError(1, "odd");
      lua.pushNumber(value / 2);
      return 1;
    },
    fail: () => lua.error("no"),
  });
  expect(evaluate(lua, "return half(8), pcall(fail)")).toEqual(["4", false, "no"]);
  expect(() => evaluate(lua, "half(3)")).toThrow("test:1: bad argument #1 to 'half' (odd)");
  expect(() => evaluate(lua, "\nfail()")).toThrow("test:2: no");
});

test.each([
  "math.pi = 3",
  "math[1] = 3",
  "rawset(math, 'x', 1)",
  "table.insert(math, 1)",
  "setmetatable({}, {__newindex = math}).pi = 3",
])("a read-only table refuses %s, also after a collection", (source) => {
  const lua = createTestState();
  lua.getField(GLOBALS, "math");
  lua.setReadOnly(-1, true);
  expect(() => evaluate(lua, `collectgarbage() collectgarbage() ${source}`)).toThrow(
    "Attempt to modify a readonly table",
  );
});

test.each(["while true do end", "string.find(('a'):rep(99), ('a*'):rep(20) .. 'b')"])(
  "fuel interrupts %s",
  (source) => {
    const lua = createTestState();
    lua.onTankEmptied = () => {
      if (lua.machine.fuelUsed > 1e6) throw new LuaFault("stopped");
    };
    expect(() => evaluate(lua, source)).toThrow("stopped");
  },
);

test("memory is capped, and bytecode is refused", () => {
  const lua = createTestState();
  expect(() => evaluate(lua, "local s = 'x' while true do s = s .. s end")).toThrow(
    "not enough memory",
  );
  const [bytecode] = evaluate(lua, "return string.dump(function() end)");
  expect(lua.load(String(bytecode), "@test")).toBe(false);
});
