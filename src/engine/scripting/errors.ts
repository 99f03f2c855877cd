// Inside a script, an error of Redis's is a table with the field `err`.
import { asCString, type Bytes } from "../../common/bytes";
import { type Reply, reply } from "../../common/resp/reply";
import { Type } from "./vm/c-api";
import type { Lua } from "./vm/lua";

const ALREADY_COUNTED = "ignore_error_stats_update";

/** `text` starts with its code. One word alone is given the code ERR. Redis: luaPushErrorBuff. */
export function pushError(lua: Lua, text: Bytes, counted = false): void {
  const [, code = "ERR", message] = /^(?:([^ ]*) )?[\r\n]*(.*)$/s.exec(asCString(text)) ?? [];
  let end = message.length;
  while (end > 0 && "\r\n".includes(message[end - 1])) end--;
  lua.newTable();
  lua.setFields({ err: `${code} ${message.slice(0, end)}` });
  if (!counted) return;
  lua.pushBoolean(true);
  lua.setField(-2, ALREADY_COUNTED);
}

export function raiseError(lua: Lua, message: Bytes): never {
  pushError(lua, `ERR ${message}`);
  return lua.raise();
}

/** The field as a string, for the table on top of the stack. */
function readTextField(lua: Lua, name: Bytes): Bytes | undefined {
  lua.getField(-1, name);
  const text = lua.toBytes(-1);
  lua.pop();
  return text;
}

/** For the value on top of the stack, which a script raised or returned. */
export function describeError(lua: Lua): Bytes {
  const type = lua.type(-1);
  if (type === Type.Table) return asCString(readTextField(lua, "err") ?? "ERR unknown error");
  const text = type === Type.Boolean ? String(lua.toBoolean(-1)) : lua.toBytes(-1);
  return `ERR ${asCString(text ?? lua.typeName(-1))}`;
}

/** An error that a command gave the script is in the statistics already. */
export function errorToReply(lua: Lua, suffix = ""): Reply {
  const error = reply.error(describeError(lua) + suffix);
  if (lua.type(-1) !== Type.Table) return error;
  const counted = lua.getField(-1, ALREADY_COUNTED) === Type.Boolean && lua.toBoolean(-1);
  lua.pop();
  return counted ? Object.assign(error, { counted }) : error;
}
