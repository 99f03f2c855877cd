// Each cjson table has settings of its own, which last from one script to the next. They are words in
// a userdata that its functions share as an upvalue, so that Lua collects those of cjson.new().
import { asCString } from "../../../common/bytes";
import { Type, upvalue } from "../vm/c-api";
import type { Lua, LuaFunction } from "../vm/lua";
import { checkInteger } from "./arguments";

const INT_MAX = 0x7fffffff;
const SWITCH = ["off", "on"];
const SETTINGS_INDEX = upvalue(2);

export enum Setting {
  SparseBecomesObject,
  SparseRatio,
  SparseSafeLength,
  EncodeDepth,
  DecodeDepth,
  Precision,
  KeepsBuffer,
  EncodesInvalidNumbers,
  DecodesInvalidNumbers,
}

/** What becomes of NaN and the infinities, which JSON cannot express. */
export const InvalidNumbers = { Refused: 0, Written: 1, WrittenAsNull: 2 } as const;

const DEFAULTS: Readonly<Record<Setting, number>> = {
  [Setting.SparseBecomesObject]: 0,
  [Setting.SparseRatio]: 2,
  [Setting.SparseSafeLength]: 10,
  [Setting.EncodeDepth]: 1000,
  [Setting.DecodeDepth]: 1000,
  [Setting.Precision]: 14,
  [Setting.KeepsBuffer]: 1,
  [Setting.EncodesInvalidNumbers]: InvalidNumbers.Refused,
  [Setting.DecodesInvalidNumbers]: 1,
};

/** Changes a setting if its argument is given, and pushes its value. */
type Accessor = (lua: Lua, argument: number) => void;

export const SETTING_FUNCTIONS = {
  encode_sparse_array: accessing(
    choice(Setting.SparseBecomesObject, SWITCH),
    range(Setting.SparseRatio, 0, INT_MAX),
    range(Setting.SparseSafeLength, 0, INT_MAX),
  ),
  encode_max_depth: accessing(range(Setting.EncodeDepth, 1, INT_MAX)),
  decode_max_depth: accessing(range(Setting.DecodeDepth, 1, INT_MAX)),
  encode_number_precision: accessing(range(Setting.Precision, 1, 14)),
  encode_keep_buffer: accessing(choice(Setting.KeepsBuffer, SWITCH)),
  encode_invalid_numbers: accessing(choice(Setting.EncodesInvalidNumbers, [...SWITCH, "null"])),
  decode_invalid_numbers: accessing(choice(Setting.DecodesInvalidNumbers, SWITCH)),
};

export function pushDefaultSettings(lua: Lua): void {
  const values = Object.values(DEFAULTS);
  const address = lua.c.lua_newuserdata(lua.thread, 4 * values.length);
  lua.machine.words.set(values, address / 4);
}

export function readSetting(lua: Lua, setting: Setting): number {
  return lua.machine.words[lua.toPointer(SETTINGS_INDEX) / 4 + setting];
}

function writeSetting(lua: Lua, setting: Setting, value: number): void {
  lua.machine.words[lua.toPointer(SETTINGS_INDEX) / 4 + setting] = value;
}

function accessing(...accessors: Accessor[]): LuaFunction {
  const count = accessors.length;
  return (lua) => {
    if (lua.top > count) lua.argumentError(count + 1, "found too many arguments");
    lua.top = count;
    accessors.forEach((access, at) => access(lua, at + 1));
    return count;
  };
}

function range(setting: Setting, min: number, max: number): Accessor {
  return (lua, argument) => {
    if (!lua.isAbsent(argument)) {
      const value = checkInteger(lua, argument);
      if (value < min || value > max) {
        lua.argumentError(1, `expected integer between ${min} and ${max}`);
      }
      writeSetting(lua, setting, value);
    }
    lua.pushNumber(readSetting(lua, setting));
  };
}

/** The first two names can also be given as booleans, and always come back as those. */
function choice(setting: Setting, names: readonly string[]): Accessor {
  return (lua, argument) => {
    if (lua.type(argument) === Type.Boolean) {
      writeSetting(lua, setting, Number(lua.toBoolean(argument)));
    } else if (!lua.isAbsent(argument)) {
      const name = asCString(lua.checkBytes(argument));
      if (!names.includes(name)) lua.argumentError(argument, `invalid option '${name}'`);
      writeSetting(lua, setting, names.indexOf(name));
    }
    const value = readSetting(lua, setting);
    if (value < SWITCH.length) lua.pushBoolean(value === 1);
    else lua.pushBytes(names[value]);
  };
}
