import type { LuaFunction } from "../vm/lua";

/** The libraries that Redis adds to Lua, by their global names. Each pushes its table. */
export const LIBRARIES: Readonly<Record<string, LuaFunction>> = {};
