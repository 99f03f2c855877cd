import type { Lua, LuaFunction } from "../vm/lua";
import { openBit } from "./bit";
import { decode } from "./json-decode";
import { encode } from "./json-encode";
import { pushDefaultSettings, SETTING_FUNCTIONS } from "./json-settings";
import { unpack, unpackLimit, unpackOne } from "./msgpack-decode";
import { pack } from "./msgpack-encode";
import { openStruct } from "./struct";

/** The libraries that Redis adds to Lua, by their global names. Each pushes its table. */
export const LIBRARIES: Readonly<Record<string, LuaFunction>> = {
  cjson: openJson,
  struct: openStruct,
  cmsgpack: openMessagePack,
  bit: openBit,
};

/** It is also cjson.new, which gives a copy with settings of its own. */
function openJson(lua: Lua): number {
  pushDefaultSettings(lua);
  lua.newTable();
  for (const [name, body] of Object.entries({ encode, decode, ...SETTING_FUNCTIONS })) {
    lua.pushValue(-2);
    lua.pushFunction(body, 1);
    lua.setField(-2, name);
  }
  lua.pushLightUserdata(0);
  lua.setField(-2, "null");
  lua.setFields({ new: openJson, _NAME: "cjson", _VERSION: "2.1.0" });
  return 1;
}

function openMessagePack(lua: Lua): number {
  lua.newTable();
  lua.setFields({ pack, unpack, unpack_one: unpackOne, unpack_limit: unpackLimit });
  lua.setFields({ _NAME: "cmsgpack", _VERSION: "lua-cmsgpack 0.4.0" });
  return 1;
}
