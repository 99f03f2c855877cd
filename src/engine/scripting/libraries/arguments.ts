import type { Lua } from "../vm/lua";

/** A C long, as 64-bit Lua reads one: the fraction is dropped. */
export function checkInteger(lua: Lua, argument: number): number {
  return Math.trunc(lua.checkNumber(argument)) || 0;
}

export function optionalInteger(lua: Lua, argument: number, otherwise: number): number {
  return lua.isAbsent(argument) ? otherwise : checkInteger(lua, argument);
}
