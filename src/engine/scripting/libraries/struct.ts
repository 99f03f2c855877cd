// Lua values to and from the bytes of a C struct, as a format describes them. Redis: lua_struct.c.
import type { Lua } from "../vm/lua";
import { optionalInteger } from "./arguments";
import { Input, Output } from "./buffers";
import { StructFormat } from "./struct-format";

export function openStruct(lua: Lua): number {
  lua.newTable(0, 3);
  lua.setFields({ pack, unpack, size });
  return 1;
}

function pack(lua: Lua): number {
  Output.push(lua, writeFields);
  return 1;
}

function writeFields(output: Output, lua: Lua): void {
  const format = new StructFormat(lua);
  // A missing value is reported as nil.
  lua.pushNil();
  for (let argument = 2; format.next();) {
    const { kind, size, littleEndian } = format;
    output.zeros(format.gapAt(output.length));
    if (kind === "padding") {
      output.zeros(size);
    } else if (kind === "chars" || kind === "string") {
      const string = new Input(lua, argument++);
      if (string.length < size) lua.argumentError(argument, "string too short");
      output.copy(string, 0, size || string.length);
      if (kind === "string") output.byte(0);
    } else if (kind === "float") {
      output.float(lua.checkNumber(argument++), size, littleEndian);
    } else {
      output.integer(lua.checkNumber(argument++), size, littleEndian);
    }
  }
}

/** After the values comes the position at which the next call should start. */
function unpack(lua: Lua): number {
  const format = new StructFormat(lua);
  const data = new Input(lua, 2);
  let at = optionalInteger(lua, 3, 1) - 1;
  if (at === -1) lua.argumentError(3, "offset must be 1 or greater");
  const base = lua.top;
  while (format.next()) {
    const { kind, littleEndian } = format;
    at += format.gapAt(at);
    let size = checkRoom(lua, data, at, format.size);
    if (!lua.checkStack(2)) lua.error("stack overflow (too many results)");
    if (kind === "chars") {
      size ||= checkRoom(lua, data, at, takePreviousAsSize(lua, base));
      data.pushSlice(at, size);
    } else if (kind === "string") {
      size = data.findNul(at) + 1 - at;
      if (at + size > data.length) lua.error("unfinished string in data");
      data.pushSlice(at, size - 1);
    } else if (kind === "float") {
      lua.pushNumber(data.float(at, size, littleEndian));
    } else if (kind !== "padding") {
      lua.pushNumber(data.integer(at, size, kind === "signed", littleEndian));
    }
    at += size;
  }
  lua.pushNumber(at + 1);
  return lua.top - base;
}

function checkRoom(lua: Lua, data: Input, at: number, size: number): number {
  return at >= 0 && at + size <= data.length ? size : lua.argumentError(2, "data string too short");
}

/** "Bc0" is a string behind its length, and gives only the string. */
function takePreviousAsSize(lua: Lua, base: number): number {
  if (lua.top === base || !lua.isNumber(-1)) lua.error("format 'c0' needs a previous size");
  const size = lua.toNumber(-1);
  lua.pop();
  return size > 0 ? Math.trunc(size) : 0;
}

function size(lua: Lua): number {
  const format = new StructFormat(lua, true);
  let total = 0;
  while (format.next()) {
    const { kind, size } = format;
    if (size === 0 && (kind === "string" || kind === "chars")) {
      lua.argumentError(1, `option '${kind === "string" ? "s" : "c0"}' has no fixed size`);
    }
    total += format.gapAt(total) + size;
  }
  lua.pushNumber(total);
  return 1;
}
