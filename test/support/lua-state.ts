import type { Bytes } from "../../src/common/bytes";
import { compileLua } from "../../src/engine/scripting/vm/binary";
import { ALL_RESULTS } from "../../src/engine/scripting/vm/c-api";
import { Lua } from "../../src/engine/scripting/vm/lua";

const binary = await compileLua();

/** A bare state with Lua's base, table, string and math libraries, for tests. */
export function createTestState(): Lua {
  const lua = new Lua(binary, 2 ** 26);
  for (const open of ["base", "table", "string", "math"] as const) {
    lua.pushFunction(() => lua.c[`luaopen_${open}`](lua.thread));
    lua.call(0, 0);
  }
  return lua;
}

/** The results of a chunk as strings. Throws its error. */
export function evaluate(lua: Lua, source: Bytes): (Bytes | boolean)[] {
  lua.top = 0;
  if (!lua.load(source, "@test") || !lua.protectedCall(0, ALL_RESULTS)) {
    throw new Error(lua.toBytes(-1));
  }
  return Array.from({ length: lua.top }, (_, i) => lua.toBytes(i + 1) ?? lua.toBoolean(i + 1));
}
