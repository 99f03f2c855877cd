// Lua's own libraries, less what reaches outside, and as they behave in a 64-bit Redis.
import type { Bytes } from "../../common/bytes";
import type { Scripts } from "./scripts";
import { clampingPositions, formatWide, parseInBase } from "./wide-integers";
import { GLOBALS, Type } from "./vm/c-api";
import type { Lua } from "./vm/lua";

/** With the last three, a script could act inside another's run. Debian's Redis has dropped them too. */
const REMOVED = ["dofile", "loadfile", "print", "getfenv", "setfenv", "newproxy"];
const MOST_RESULTS = 8000;
const FUEL_PER_PIECE = 100;
const FUEL_PER_DRAW = 40;
const HALF = 2 ** 24;
const RANDOM_MAX = 2 ** 31 - 1;

export function openStandardLibrary(lua: Lua, scripts: Scripts): void {
  for (const name of ["base", "table", "string", "math"] as const) {
    lua.pushFunction(() => lua.c[`luaopen_${name}`](lua.thread));
    lua.call(0, 0);
  }
  lua.pushValue(GLOBALS);
  for (const name of REMOVED) {
    lua.pushNil();
    lua.setField(-2, name);
  }
  const setMetatable = lua.native(-1, "setmetatable");
  const unpack = lua.native(-1, "unpack");
  const toNumber = lua.native(-1, "tonumber");
  lua.setFields({
    loadstring() {
      const source = lua.checkBytes(1);
      return compile(lua, source, source);
    },
    load,
    setmetatable() {
      if (lua.type(1) === Type.Table && lua.isReadOnly(1)) lua.refuseWrite();
      return setMetatable(lua);
    },
    unpack() {
      // Stock Lua 5.1 overflows an integer here, and writes past its stack.
      const first = lua.isAbsent(2) ? 1 : lua.toNumber(2) | 0;
      const count = lua.isAbsent(3) ? 0 : (lua.toNumber(3) | 0) - first + 1;
      return count > MOST_RESULTS ? lua.error("too many results to unpack") : unpack(lua);
    },
    tonumber: () => (lua.top < 2 ? toNumber(lua) : parseInBase(lua, toNumber)),
  });

  lua.getField(GLOBALS, "string");
  const format = lua.native(-1, "format");
  lua.setFields({
    format: () => formatWide(lua, format),
    sub: clampingPositions(lua.native(-1, "sub")),
    byte: clampingPositions(lua.native(-1, "byte")),
  });
  lua.getField(GLOBALS, "math");
  lua.setFields({ random: () => random(lua, scripts), randomseed: () => seed(lua, scripts) });
  lua.pop(3);
}

function compile(lua: Lua, source: Bytes, defaultName: Bytes): number {
  if (lua.load(source, lua.isAbsent(2) ? defaultName : lua.checkBytes(2))) return 1;
  return failure(lua);
}

/** Nil, then the message that is on top of the stack. */
function failure(lua: Lua): number {
  lua.pushNil();
  lua.insert(-2);
  return 2;
}

function load(lua: Lua): number {
  lua.checkType(1, Type.Function);
  lua.top = 2;
  for (let source = ""; ; lua.top = 2) {
    lua.pushValue(1);
    if (!lua.protectedCall(0, 1)) return failure(lua);
    const piece = lua.type(-1) === Type.Nil ? "" : lua.toBytes(-1);
    if (piece === "") return compile(lua, source, "=(load)");
    lua.spend(FUEL_PER_PIECE);
    source += piece ?? lua.error("reader function must return a string");
    if (source.length > lua.machine.memoryLimit / 4) lua.error("not enough memory", 0);
  }
}

/** The generator of drand48, which Redis uses so that every platform draws the same numbers. */
function nextFraction(scripts: Scripts): number {
  // state * 0x5deece66d + 11, in halves of 24 bits so that every product is exact.
  const low = scripts.randomState % HALF;
  const high = Math.floor(scripts.randomState / HALF);
  const crossed = (high * 0xece66d + low * 0x5de) % HALF;
  scripts.randomState = (crossed * HALF + low * 0xece66d + 11) % (HALF * HALF);
  return (Math.floor(scripts.randomState / 2 ** 17) % RANDOM_MAX) / RANDOM_MAX;
}

function random(lua: Lua, scripts: Scripts): number {
  if (!scripts.running) lua.error("math.random can only be called inside a script invocation");
  lua.spend(FUEL_PER_DRAW);
  const fraction = nextFraction(scripts);
  const count = lua.top;
  if (count > 2) lua.error("wrong number of arguments");
  const lowest = count === 2 ? lua.checkNumber(1) | 0 : 1;
  const highest = count === 0 ? 1 : lua.checkNumber(count) | 0;
  if (lowest > highest) lua.argumentError(count, "interval is empty");
  lua.pushNumber(count === 0 ? fraction : Math.floor(fraction * (highest - lowest + 1)) + lowest);
  return 1;
}

function seed(lua: Lua, scripts: Scripts): number {
  if (!scripts.running) lua.error("math.randomseed can only be called inside a script invocation");
  scripts.randomState = (lua.checkNumber(1) >>> 0) * 0x10000 + 0x330e;
  return 0;
}
