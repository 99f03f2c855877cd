import { Type } from "../vm/c-api";
import type { Lua } from "../vm/lua";
import { FUEL_PER_VALUE, Input, Output } from "./buffers";
import { Tag } from "./msgpack-tags";
import { WrittenTables } from "./written-tables";

/** A table this deep becomes nil, which is how one that contains itself comes to an end. */
const DEEPEST_TABLE = 16;
/** A key and its value, at each level. */
const STACK_NEEDED = 2 * DEEPEST_TABLE;

/** cmsgpack.pack: the arguments one after another, each in its shortest form. */
export function pack(lua: Lua): number {
  const count = lua.top;
  if (count === 0) lua.argumentError(0, "MessagePack pack needs input.");
  if (!lua.checkStack(Math.max(count, STACK_NEEDED))) {
    lua.argumentError(0, "Too many arguments for MessagePack pack.");
  }
  Output.push(lua, (output) => {
    const packer = new Packer(lua, output);
    for (let argument = 1; argument <= count; argument++) packer.value(argument, 0);
  });
  return 1;
}

class Packer {
  private readonly tables: WrittenTables;

  constructor(
    private readonly lua: Lua,
    private readonly output: Output,
  ) {
    this.tables = new WrittenTables(lua, output);
  }

  /** What MessagePack has no form for, such as a function, becomes nil. */
  value(index: number, depth: number): void {
    const { lua, output } = this;
    lua.spend(FUEL_PER_VALUE);
    const type = lua.type(index);
    if (type === Type.String) this.string(new Input(lua, index));
    else if (type === Type.Number) this.number(lua.toNumber(index));
    else if (type === Type.Boolean) output.byte(lua.toBoolean(index) ? Tag.True : Tag.False);
    else if (type === Type.Table && depth < DEEPEST_TABLE) this.table(index, depth + 1);
    else output.byte(Tag.Nil);
  }

  private string(string: Input): void {
    const { length } = string;
    if (length < 32) this.output.byte(Tag.ShortString + length);
    else this.tagged(Tag.String8, 1, length);
    this.output.copy(string, 0, length);
  }

  private number(value: number): void {
    if (!Number.isInteger(value) || value < -(2 ** 63) || value >= 2 ** 63) {
      const isSingle = Math.fround(value) === value;
      this.output.byte(isSingle ? Tag.Float32 : Tag.Float64);
      this.output.float(value, isSingle ? 4 : 8, false);
    } else if (value >= -32 && value < 128) {
      this.output.byte(value);
    } else {
      this.tagged(value < 0 ? Tag.Signed8 : Tag.Unsigned8, 1, value);
    }
  }

  /** A table is an array if its keys are exactly 1 to n. So an empty one is. */
  private table(index: number, depth: number): void {
    const { lua, output, tables } = this;
    if (tables.repeat(index, depth)) return;
    const start = tables.begin();
    let count = 0;
    let highest = 0;
    lua.pushNil();
    while (lua.next(index)) {
      const key = lua.type(-2) === Type.Number ? lua.toNumber(-2) : 0;
      highest = Number.isInteger(key) && key > 0 ? Math.max(highest, key) : Infinity;
      count++;
      lua.pop();
    }
    const isArray = highest === count;
    if (count < 16) output.byte((isArray ? Tag.ShortArray : Tag.ShortMap) + count);
    else this.tagged(isArray ? Tag.Array16 : Tag.Map16, 2, count);

    const above = lua.top + 1;
    if (isArray) {
      for (let position = 1; position <= count; position++) {
        lua.rawGetAt(index, position);
        this.value(above, depth);
        lua.pop();
      }
    } else {
      lua.pushNil();
      while (lua.next(index)) {
        this.value(above, depth);
        this.value(above + 1, depth);
        lua.pop();
      }
    }
    tables.end(index, depth, start);
  }

  /** Moves along a run of tags to the first whose width holds the integer. */
  private tagged(tag: number, width: number, value: number): void {
    const needed = value < 0 ? -2 * value - 1 : value;
    for (let room = 1 << (8 * width); width < 8 && needed >= room; room *= room) {
      tag++;
      width *= 2;
    }
    this.output.byte(tag);
    this.output.integer(value, width, false);
  }
}
