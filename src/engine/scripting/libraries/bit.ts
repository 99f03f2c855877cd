// Lua 5.1 has no bitwise operators, so Redis adds LuaBitOp. Its results are signed 32-bit integers,
// as those of JavaScript's operators are.
import type { Lua, LuaFunction } from "../vm/lua";

/** Adding this leaves a double with no room for a fraction, so its low word is the rounded integer. */
const ROUNDER = 2 ** 52 + 2 ** 51;
const HEX_DIGITS = 8;
const doubleBytes = new DataView(new ArrayBuffer(8));

const FUNCTIONS = {
  tobit: unary((x) => x),
  bnot: unary((x) => ~x),
  band: folding((x, y) => x & y),
  bor: folding((x, y) => x | y),
  bxor: folding((x, y) => x ^ y),
  lshift: binary((x, places) => x << places),
  rshift: binary((x, places) => x >>> places),
  arshift: binary((x, places) => x >> places),
  rol: binary(rotateLeft),
  ror: binary((x, places) => rotateLeft(x, -places)),
  bswap: unary((x) => rotateLeft(x & 0xff00ff00, 8) | rotateLeft(x & 0x00ff00ff, 24)),
  tohex: toHex,
};

export function openBit(lua: Lua): number {
  lua.newTable(0, Object.keys(FUNCTIONS).length);
  lua.setFields(FUNCTIONS);
  return 1;
}

function checkBits(lua: Lua, argument: number): number {
  doubleBytes.setFloat64(0, lua.checkNumber(argument) + ROUNDER);
  return doubleBytes.getInt32(4);
}

function giveBits(lua: Lua, bits: number): number {
  lua.pushNumber(bits | 0);
  return 1;
}

function unary(operate: (x: number) => number): LuaFunction {
  return (lua) => giveBits(lua, operate(checkBits(lua, 1)));
}

function binary(operate: (x: number, y: number) => number): LuaFunction {
  return (lua) => giveBits(lua, operate(checkBits(lua, 1), checkBits(lua, 2)));
}

function folding(operate: (x: number, y: number) => number): LuaFunction {
  return (lua) => {
    const count = lua.top;
    let bits = checkBits(lua, 1);
    for (let argument = count; argument > 1; argument--) {
      bits = operate(bits, checkBits(lua, argument));
    }
    lua.spend(count);
    return giveBits(lua, bits);
  };
}

function rotateLeft(x: number, places: number): number {
  return (x << places) | (x >>> -places);
}

/** A negative number of digits asks for capitals. */
function toHex(lua: Lua): number {
  const all = (checkBits(lua, 1) >>> 0).toString(16).padStart(HEX_DIGITS, "0");
  const wanted = lua.top < 2 ? HEX_DIGITS : checkBits(lua, 2);
  const digits = all.slice(Math.max(0, HEX_DIGITS - Math.abs(wanted)));
  lua.pushBytes(wanted < 0 ? digits.toUpperCase() : digits);
  return 1;
}
