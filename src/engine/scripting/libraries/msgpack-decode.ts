import type { Lua } from "../vm/lua";
import { checkInteger, optionalInteger } from "./arguments";
import { FUEL_PER_VALUE, Input } from "./buffers";
import { Tag } from "./msgpack-tags";

export function unpack(lua: Lua): number {
  return unpackFrom(lua, 0, 0);
}

export function unpackOne(lua: Lua): number {
  const offset = optionalInteger(lua, 2, 0);
  lua.top = Math.min(lua.top, 1);
  return unpackFrom(lua, 1, offset);
}

export function unpackLimit(lua: Lua): number {
  const [limit, offset] = [checkInteger(lua, 2), optionalInteger(lua, 3, 0)];
  lua.top = 1;
  return unpackFrom(lua, limit, offset);
}

/** With a limit or an offset, the first result is where to go on from, or -1 at the end. */
function unpackFrom(lua: Lua, limit: number, offset: number): number {
  const input = new Input(lua, 1);
  const { length } = input;
  if (offset < 0 || limit < 0) {
    // Redis names the length as the limit.
    lua.error(`Invalid request to unpack with offset of ${offset | 0} and limit of ${length}.`);
  }
  if (offset > length) lua.error(`Start offset ${offset | 0} greater than input length ${length}.`);
  const wantsAll = limit === 0 && offset === 0;
  const unpacker = new Unpacker(lua, input, offset);
  let count = 0;
  for (; unpacker.at < length && (wantsAll || count < limit); count++) unpacker.value();
  if (wantsAll) return count;
  if (!lua.checkStack(1)) lua.error("stack overflow (in function mp_unpack_full)");
  lua.pushNumber(unpacker.at === length ? -1 : unpacker.at);
  lua.insert(2);
  return count + 1;
}

interface OpenTable {
  readonly isArray: boolean;
  /** A map's keys count as well as its values. */
  readonly items: number;
  read: number;
}

class Unpacker {
  /** JavaScript's own stack is too small to recurse on. */
  private readonly open: OpenTable[] = [];

  constructor(
    private readonly lua: Lua,
    private readonly input: Input,
    public at: number,
  ) {}

  /** Pushes the next value, with all that is in it. */
  value(): void {
    const { lua, open } = this;
    for (;;) {
      const depth = open.length;
      this.item();
      if (open.length === depth) this.store();
      if (open.length === 0) return;
      const { isArray, read } = open[open.length - 1];
      if (isArray) lua.pushNumber(read + 1);
    }
  }

  /** Puts a finished value in its table, and each table that is then full in the one around it. */
  private store(): void {
    for (const { open } = this; open.length > 0; open.pop()) {
      const table = open[open.length - 1];
      table.read++;
      if (table.isArray || table.read % 2 === 0) this.lua.rawSet(-3);
      if (table.read < table.items) return;
    }
  }

  /** The binary and extension types are newer than Redis's library. */
  private item(): void {
    const { lua, input } = this;
    const tag = input.byte(this.pass(1));
    lua.spend(FUEL_PER_VALUE);
    if (!lua.checkStack(1)) {
      const advice = "use unpack_one or unpack_limit instead.";
      lua.error(`stack overflow (too many return values at once; ${advice})`);
    }
    if (tag < Tag.ShortMap || tag >= Tag.Negative) lua.pushNumber((tag << 24) >> 24);
    else if (tag < Tag.ShortArray) this.table(tag - Tag.ShortMap, false);
    else if (tag < Tag.ShortString) this.table(tag - Tag.ShortArray, true);
    else if (tag < Tag.Nil) this.string(tag - Tag.ShortString);
    else if (tag >= Tag.Map16) this.table(this.length(2 << (tag - Tag.Map16)), false);
    else if (tag >= Tag.Array16) this.table(this.length(2 << (tag - Tag.Array16)), true);
    else if (tag >= Tag.String8) this.string(this.length(1 << (tag - Tag.String8)));
    else if (tag >= Tag.Float32 && tag <= Tag.Signed64) lua.pushNumber(this.number(tag));
    else if (tag === Tag.True || tag === Tag.False) lua.pushBoolean(tag === Tag.True);
    else if (tag === Tag.Nil) lua.pushNil();
    else lua.error("Bad data format in input.");
  }

  private number(tag: number): number {
    const width = 1 << (tag & 3);
    const at = this.pass(width);
    if (tag <= Tag.Float64) return this.input.float(at, width, false);
    // Redis passes an unsigned 64-bit integer through a signed one.
    return this.input.integer(at, width, tag >= Tag.Signed8 || width === 8, false);
  }

  private string(length: number): void {
    this.input.pushSlice(this.pass(length), length);
  }

  private table(count: number, isArray: boolean): void {
    const { lua } = this;
    lua.newTable();
    if (isArray && !lua.checkStack(1))
      lua.error("stack overflow (in function mp_decode_to_lua_array)");
    if (count > 0) this.open.push({ isArray, items: isArray ? count : 2 * count, read: 0 });
  }

  private length(width: number): number {
    return this.input.integer(this.pass(width), width, false, false);
  }

  /** Moves on by `size` bytes, and says where they start. */
  private pass(size: number): number {
    if (this.at + size > this.input.length) this.lua.error("Missing bytes in input.");
    this.at += size;
    return this.at - size;
  }
}
