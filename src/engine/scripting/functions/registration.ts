// The arguments of redis.register_function: a name and a callback, or one table of named ones.
import { asCString, type Bytes, lowerCase } from "../../../common/bytes";
import { raiseError } from "../errors";
import { SCRIPT_FLAGS, type ScriptFlags } from "../flags";
import { Type } from "../vm/c-api";
import type { Lua } from "../vm/lua";
import type { StoredFunction } from "./registry";

const REGISTER = "redis.register_function";

/** Leaves the callback on top of the stack. Redis: luaRegisterFunctionReadArgs, function_lua.c. */
export function readRegistration(lua: Lua): StoredFunction {
  if (lua.top === 1) return readNamed(lua);
  if (lua.top !== 2) raiseError(lua, `wrong number of arguments to ${REGISTER}`);
  const name = lua.toBytes(1) ?? raiseError(lua, `first argument to ${REGISTER} must be a string`);
  if (lua.type(2) !== Type.Function) {
    raiseError(lua, `second argument to ${REGISTER} must be a function`);
  }
  return { name, description: null, flags: new Set() };
}

function readNamed(lua: Lua): StoredFunction {
  if (lua.type(1) !== Type.Table) {
    raiseError(
      lua,
      `calling ${REGISTER} with a single argument is only applicable to Lua table (representing ` +
        "named arguments).",
    );
  }
  let name: Bytes | undefined;
  let description: Bytes | null = null;
  let flags: ScriptFlags = new Set();
  // The callback's place, and then the key that a walk starts from.
  lua.pushNil();
  lua.pushNil();
  while (lua.next(1)) {
    const key = readWord(lua, -2);
    const refuse = (type: string): never =>
      raiseError(lua, `${key} argument given to ${REGISTER} must be a ${type}`);
    if (key === undefined) {
      raiseError(lua, `named argument key given to ${REGISTER} is not a string`);
    } else if (key === "function_name") {
      name = lua.toBytes(-1) ?? refuse("string");
    } else if (key === "description") {
      description = lua.toBytes(-1) ?? refuse("string");
    } else if (key === "callback") {
      if (lua.type(-1) !== Type.Function) refuse("function");
      lua.pushValue(-1);
      lua.replace(2);
    } else if (key === "flags") {
      flags = readFlags(lua);
    } else {
      raiseError(lua, `unknown argument given to ${REGISTER}`);
    }
    lua.pop();
  }
  if (name === undefined) raiseError(lua, `${REGISTER} must get a function name argument`);
  if (lua.isAbsent(2)) raiseError(lua, `${REGISTER} must get a callback argument`);
  return { name, description, flags };
}

function readFlags(lua: Lua): ScriptFlags {
  if (lua.type(-1) !== Type.Table) {
    raiseError(lua, `flags argument to ${REGISTER} must be a table representing function flags`);
  }
  const given = new Set<Bytes>();
  for (let position = 1; ; position++) {
    lua.rawGetAt(-1, position);
    if (lua.isAbsent(-1)) break;
    const word = readWord(lua, -1);
    given.add(SCRIPT_FLAGS.find((flag) => flag === word) ?? raiseError(lua, "unknown flag given"));
    lua.pop();
  }
  lua.pop();
  return new Set(SCRIPT_FLAGS.filter((flag) => given.has(flag)));
}

function readWord(lua: Lua, index: number): Bytes | undefined {
  const text = lua.toBytes(index);
  return text && lowerCase(asCString(text));
}
