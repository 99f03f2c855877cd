import { formatSignificant } from "../../../common/numbers";
import { Type } from "../vm/c-api";
import type { Lua } from "../vm/lua";
import { FUEL_PER_VALUE, Input, Output } from "./buffers";
import { InvalidNumbers, readSetting, Setting } from "./json-settings";
import { type TableStart, WrittenTables } from "./written-tables";

/** C's printf is slow. */
const FUEL_PER_NUMBER = 100;

/** By byte. Those above 127 pass as they are, whether or not they are UTF-8. */
const ESCAPES = Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (character === "/") return "\\/";
  if (character === "\x7f") return "\\u007f";
  const escaped = JSON.stringify(character).slice(1, -1);
  return escaped === character ? "" : escaped;
});

interface OpenTable {
  readonly start: TableStart;
  readonly depth: number;
  /** Zero for an object. */
  readonly length: number;
  written: number;
}

/** cjson.encode. */
export function encode(lua: Lua): number {
  if (lua.top !== 1) lua.argumentError(1, "expected 1 argument");
  Output.push(lua, (output) => new Encoder(lua, output).document());
  return 1;
}

class Encoder {
  private readonly precision: number;
  private readonly tables: WrittenTables;

  constructor(
    private readonly lua: Lua,
    private readonly output: Output,
  ) {
    this.precision = readSetting(lua, Setting.Precision);
    this.tables = new WrittenTables(lua, output);
  }

  /** Writes the value on top of the stack. JavaScript's own stack is too small to recurse on. */
  document(): void {
    const { lua } = this;
    const open: OpenTable[] = [];
    do {
      lua.spend(FUEL_PER_VALUE);
      const type = lua.type(-1);
      const depth = open.length + 1;
      if (type !== Type.Table) this.scalar(type);
      else if (this.tables.repeat(-1, depth)) lua.pop();
      else open.push(this.open(depth));
      while (open.length > 0 && !this.advance(open[open.length - 1])) open.pop();
    } while (open.length > 0);
  }

  private scalar(type: Type): void {
    const { lua, output } = this;
    if (type === Type.String) this.string(-1);
    else if (type === Type.Number) this.number(-1);
    else if (type === Type.Boolean) output.text(String(lua.toBoolean(-1)));
    else if (type === Type.Nil || type === Type.LightUserdata) output.text("null");
    else this.refuse(-1, "type not supported");
    lua.pop();
  }

  private string(index: number): void {
    const { lua, output } = this;
    const string = new Input(lua, index);
    const { address, length } = string;
    const { machine } = lua;
    let copied = 0;
    output.text('"');
    for (let at = 0; at < length; at++) {
      const escape = ESCAPES[machine.bytes[address + at]];
      if (escape === "") continue;
      output.copy(string, copied, at - copied);
      output.text(escape);
      copied = at + 1;
    }
    output.copy(string, copied, length - copied);
    output.text('"');
  }

  /** Fourteen digits at most, so a larger integer, such as a 64-bit id, does not survive. */
  private number(index: number): void {
    const { lua, output, precision } = this;
    const value = lua.toNumber(index);
    lua.spend(FUEL_PER_NUMBER);
    const policy = Number.isFinite(value)
      ? InvalidNumbers.Written
      : readSetting(lua, Setting.EncodesInvalidNumbers);
    if (policy === InvalidNumbers.Refused) this.refuse(index, "must not be NaN or Inf");
    output.text(policy === InvalidNumbers.Written ? formatSignificant(value, precision) : "null");
  }

  /** Lua has one kind of table, so an empty array comes out as `{}`. */
  private open(depth: number): OpenTable {
    const { lua } = this;
    if (depth > readSetting(lua, Setting.EncodeDepth) || !lua.checkStack(3)) {
      lua.error(`Cannot serialise, excessive nesting (${depth})`);
    }
    const start = this.tables.begin();
    const length = this.arrayLength();
    this.output.text(length > 0 ? "[" : "{");
    if (length === 0) lua.pushNil();
    return { start, depth, length, written: 0 };
  }

  /** Pushes the table's next value. If there is none, it closes the table, pops it and says so. */
  private advance(table: OpenTable): boolean {
    const { lua, output } = this;
    const isArray = table.length > 0;
    if (isArray ? table.written === table.length : !lua.next(-2)) {
      output.text(isArray ? "]" : "}");
      this.tables.end(-1, table.depth, table.start);
      lua.pop();
      return false;
    }
    if (table.written++ > 0) output.text(",");
    if (isArray) lua.rawGetAt(-1, table.written);
    else this.key();
    return true;
  }

  /** Zero unless every key is a positive integer. Holes become null, up to a point. */
  private arrayLength(): number {
    const { lua } = this;
    let count = 0;
    let highest = 0;
    lua.pushNil();
    while (lua.next(-2)) {
      const key = lua.type(-2) === Type.Number ? lua.toNumber(-2) : 0;
      if (key < 1 || Math.floor(key) !== key) {
        lua.pop(2);
        return 0;
      }
      highest = Math.max(highest, key);
      count++;
      lua.pop();
    }
    const ratio = readSetting(lua, Setting.SparseRatio);
    const allowed = Math.max(count * ratio, readSetting(lua, Setting.SparseSafeLength));
    if (ratio === 0 || highest <= allowed) return highest;
    return readSetting(lua, Setting.SparseBecomesObject)
      ? 0
      : this.refuse(-1, "excessively sparse array");
  }

  private key(): void {
    const type = this.lua.type(-2);
    if (type === Type.String) {
      this.string(-2);
      this.output.text(":");
    } else if (type === Type.Number) {
      this.output.text('"');
      this.number(-2);
      this.output.text('":');
    } else {
      this.refuse(-2, "table key must be a number or string");
    }
  }

  private refuse(index: number, reason: string): never {
    return this.lua.error(`Cannot serialise ${this.lua.typeName(index)}: ${reason}`);
  }
}
