import { asCString, type Bytes } from "../../common/bytes";
import { type Int64, INT64_MAX, INT64_MIN } from "../../common/numbers";
import { isErrorReply, type Protocol, type Reply, reply } from "../../common/resp/reply";
import { enforceLimit } from "../commands/errors";
import type { Server } from "../server/server";
import { errorToReply } from "./errors";
import { Type } from "./vm/c-api";
import type { Lua } from "./vm/lua";

/** Replies are encoded and drawn by recursion, on JavaScript's stack. Redis goes 8,000 deep. */
const DEEPEST_NESTING = 500;

/** C's cast to long long, as Arm does it: the fraction goes, and the range saturates. */
export function truncateToInt64(value: number): Int64 {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return Math.trunc(value) + 0;
  if (Number.isNaN(value)) return 0;
  return value >= 2 ** 63 ? INT64_MAX : value <= -(2 ** 63) ? INT64_MIN : BigInt(value);
}

/**
 * Turns what a script returns into a reply. A table can hold itself, or another a million times over,
 * so the size is counted on the way. Redis: luaReplyToRedisReply, script_lua.c.
 */
export class ReplyBuilder {
  private elements = 0;
  private bytes = 0;

  constructor(
    private readonly lua: Lua,
    private readonly protocol: Protocol,
    private readonly server: Server,
  ) {}

  /** Pops the value. */
  take(depth = 0): Reply {
    const { lua, server } = this;
    enforceLimit(server.limits, "generatedElements", this.elements++);
    const fits = depth <= DEEPEST_NESTING && lua.checkStack(4);
    const value = fits ? this.convert(depth) : reply.error("ERR reached lua stack limit");
    // Dispatch counts an error only if it is the whole reply.
    if (depth > 0 && isErrorReply(value) && !("counted" in value))
      server.stats.countError(value.text);
    lua.pop();
    return value;
  }

  private convert(depth: number): Reply {
    const { lua } = this;
    switch (lua.type(-1)) {
      case Type.String:
        return this.text();
      case Type.Number:
        return truncateToInt64(lua.toNumber(-1));
      case Type.Boolean:
        if (this.protocol === 3) return { kind: "boolean", value: lua.toBoolean(-1) };
        return lua.toBoolean(-1) ? 1 : null;
      case Type.Table:
        return this.convertTagged(depth) ?? this.convertArray(depth);
      default:
        return null;
    }
  }

  private convertTagged(depth: number): Reply | undefined {
    const { lua } = this;
    if (!lua.mayHaveFields(-1)) return undefined;
    if (this.field("err", Type.String, () => this.text()) !== undefined) return errorToReply(lua);
    return (
      this.field("ok", Type.String, () => reply.status(asCString(oneLine(this.text())))) ??
      this.field("double", Type.Number, () => reply.double(lua.toNumber(-1))) ??
      this.field("big_number", Type.String, (): Reply => {
        return { kind: "bigNumber", text: oneLine(this.text()) };
      }) ??
      this.field("verbatim_string", Type.Table, () => this.convertVerbatim()) ??
      this.field("map", Type.Table, () => reply.map(this.convertPairs(depth, true))) ??
      this.field("set", Type.Table, () => reply.set(this.convertPairs(depth, false)))
    );
  }

  private convertVerbatim(): Reply | undefined {
    const format = this.field("format", Type.String, () => this.text());
    const text = this.field("string", Type.String, () => this.text());
    if (format === undefined || text === undefined) return undefined;
    return { kind: "verbatim", text, format: asCString(format, 3).padEnd(3) };
  }

  /** The array ends at the first nil, and other keys are ignored. */
  private convertArray(depth: number): Reply[] {
    const { lua } = this;
    const items: Reply[] = [];
    lua.rawGetAt(-1, 1);
    while (lua.type(-1) !== Type.Nil) {
      items.push(this.take(depth + 1));
      lua.rawGetAt(-1, items.length + 1);
    }
    lua.pop();
    return items;
  }

  private convertPairs(depth: number, withValues: boolean): Reply[] {
    const { lua } = this;
    const items: Reply[] = [];
    lua.pushNil();
    while (lua.next(-2)) {
      lua.pushValue(-2);
      items.push(this.take(depth + 1));
      if (withValues) items.push(this.take(depth + 1));
      else lua.pop();
    }
    return items;
  }

  private field<Value>(name: Bytes, type: Type, read: () => Value): Value | undefined {
    const value = this.lua.getField(-1, name) === type ? read() : undefined;
    this.lua.pop();
    return value;
  }

  private text(): Bytes {
    enforceLimit(this.server.limits, "replyBytes", (this.bytes += this.lua.length(-1)));
    return this.lua.toBytes(-1) ?? "";
  }
}

function oneLine(text: Bytes): Bytes {
  return text.replace(/[\r\n]/g, " ");
}
