import type { Bytes } from "../../common/bytes";
import { formatDouble } from "../../common/numbers";
import { twoByTwo } from "../../common/resp/encode";
import { isArrayReply, type Protocol, type Reply, type TaggedReply } from "../../common/resp/reply";
import { pushError } from "./errors";
import type { Lua } from "./vm/lua";

/**
 * What redis.call returns. Lua has fewer types than RESP, so the rest arrive as tables with one
 * telling field. Redis: redisProtocolToLuaType, script_lua.c.
 */
export function pushReply(lua: Lua, value: Reply, protocol: Protocol): void {
  if (typeof value === "string") lua.pushBytes(value);
  else if (typeof value !== "object") lua.pushNumber(Number(value));
  else if (value === null) pushNull(lua, protocol);
  else if (isArrayReply(value)) pushArray(lua, value, protocol);
  else if (value.kind === "nullArray") pushNull(lua, protocol);
  else if (value.kind === "error") pushError(lua, value.text, true);
  else if (value.kind === "status") pushWrapped(lua, "ok", value.text);
  else if (value.kind === "sequence") pushReply(lua, value.items.at(-1) ?? null, protocol);
  else if (protocol === 2) pushReply(lua, asResp2(value), protocol);
  else pushResp3(lua, value);
}

export function pushArray(lua: Lua, items: readonly Reply[], protocol: Protocol): void {
  lua.checkStack(4);
  lua.newTable(items.length);
  for (let i = 0; i < items.length; i++) {
    pushReply(lua, items[i], protocol);
    lua.rawSetAt(-2, i + 1);
  }
}

/** In RESP2 it is false, since a nil would end the array that held it. */
function pushNull(lua: Lua, protocol: Protocol): void {
  if (protocol === 2) lua.pushBoolean(false);
  else lua.pushNil();
}

function asResp2(value: TaggedReply): Reply {
  if ("items" in value) return value.items;
  if (value.kind === "double") return value.text ?? formatDouble(value.value);
  if ("text" in value) return value.text;
  return value.kind === "boolean" ? Number(value.value) : null;
}

function pushResp3(lua: Lua, value: TaggedReply): void {
  lua.checkStack(4);
  if (value.kind === "boolean") lua.pushBoolean(value.value);
  else if (value.kind === "double") pushWrapped(lua, "double", value.value);
  else if (value.kind === "bigNumber") pushWrapped(lua, "big_number", value.text);
  else if (value.kind === "verbatim") pushVerbatim(lua, value.text);
  else if (value.kind === "map" || value.kind === "set") pushKeyed(lua, value.kind, value.items);
  else if (value.kind === "pairs") pushArray(lua, twoByTwo(value.items), 3);
  else pushReply(lua, asResp2(value), 3);
}

function pushVerbatim(lua: Lua, text: Bytes): void {
  lua.newTable();
  lua.setFields({ string: text, format: "txt" });
  wrap(lua, "verbatim_string");
}

function pushKeyed(lua: Lua, kind: "map" | "set", items: readonly Reply[]): void {
  lua.newTable();
  for (let i = 0; i < items.length; i++) {
    pushReply(lua, items[i], 3);
    if (kind === "set") lua.pushBoolean(true);
    else pushReply(lua, items[++i], 3);
    lua.rawSet(-3);
  }
  wrap(lua, kind);
}

export function pushWrapped(lua: Lua, field: Bytes, value: Bytes | number): void {
  pushReply(lua, value, 3);
  wrap(lua, field);
}

/** Replaces the value on top of the stack with `{ field = value }`. */
function wrap(lua: Lua, field: Bytes): void {
  lua.newTable(0, 1);
  lua.insert(-2);
  lua.setField(-2, field);
}
