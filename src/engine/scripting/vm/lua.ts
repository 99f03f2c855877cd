import { asCString, type Bytes, fromArray } from "../../../common/bytes";
import type { LuaBinary } from "./binary";
import {
  type CApi,
  type Pointer,
  REGISTRY,
  Status,
  type Thread,
  type Type,
  upvalue,
} from "./c-api";
import {
  DEBUG_RECORD,
  FLAGS_OFFSET,
  HASH_PART_OFFSET,
  READ_ONLY_FLAG,
  STRING_LENGTH_OFFSET,
} from "./layout";
import { Machine } from "./machine";
import { LuaStack } from "./stack";

/** Finds its arguments on the stack from index 1, and returns how many results it has pushed. */
export type LuaFunction = (lua: Lua) => number;

const BYTES_PER_FUEL = 2;
const FUEL_PER_CALL = 16;

/**
 * A Lua state, with the C API's stack discipline and names. A method that raises a Lua error does so
 * by a JavaScript exception, which must pass: use `finally` around these calls, and rethrow in `catch`.
 */
export class Lua extends LuaStack {
  readonly machine: Machine;
  readonly c: CApi;
  thread: Thread;
  onTankEmptied: (() => void) | undefined = undefined;
  onHook: ((thread: Thread, record: Pointer) => void) | undefined = undefined;
  private readonly noHashPart: Pointer;
  private readonly functions: LuaFunction[] = [];

  constructor(binary: LuaBinary, memoryLimit: number) {
    super();
    this.machine = new Machine(binary, memoryLimit, {
      callFunction: (thread) =>
        this.on(thread, this.functions[this.c.lua_tonumber(thread, upvalue(1))]),
      hook: (thread, record) => this.onHook?.(thread, record),
      tankEmptied: () => this.onTankEmptied?.(),
      refuseWrite: (thread) => this.on(thread, () => this.refuseWrite()),
    });
    this.c = this.machine.c;
    this.thread = this.c.luaL_newstate();
    this.newTable();
    this.noHashPart = this.hashPart(-1);
    this.pop();
  }

  /** Acts on another coroutine's stack. */
  on<Result>(thread: Thread, action: (lua: Lua) => Result): Result {
    const outer = this.thread;
    this.thread = thread;
    try {
      return action(this);
    } finally {
      this.thread = outer;
    }
  }

  /** Counts work done in JavaScript, in bytecode instructions, so that it takes time and can be stopped. */
  spend(fuel: number): void {
    this.machine.spend(fuel);
  }

  /** As in C, a number is turned into a string where it lies, which confuses `next`. */
  toBytes(index: number): Bytes | undefined {
    const address = this.c.lua_tolstring(this.thread, index, 0);
    return address === 0 ? undefined : this.readString(address);
  }

  pushBytes(value: Bytes): void {
    const address = this.lend(value);
    try {
      this.c.lua_pushlstring(this.thread, address, value.length);
    } finally {
      this.machine.release(address);
    }
  }

  /**
   * Pops `upvalues` values, which the function finds from `upvalue(2)` on. Each distinct `body` is
   * kept for as long as the state, so do not make one per call.
   */
  pushFunction(body: LuaFunction, upvalues = 0): void {
    const known = this.functions.indexOf(body);
    this.pushNumber(known >= 0 ? known : this.functions.push(body) - 1);
    this.insert(-upvalues - 1);
    this.c.lua_pushcclosure(this.thread, this.machine.functionSlot, upvalues + 1);
  }

  /** Pushes a field, without metamethods, and returns its type. */
  getField(index: number, name: Bytes): Type {
    this.pushBytes(name);
    this.rawGet(below(index));
    return this.type(-1);
  }

  /** Pops a value into a field, without metamethods. */
  setField(index: number, name: Bytes): void {
    this.pushBytes(name);
    this.insert(-2);
    this.rawSet(below(index));
  }

  /** Adds to the table on top of the stack. */
  setFields(fields: Readonly<Record<string, LuaFunction | Bytes | number>>): void {
    for (const [name, value] of Object.entries(fields)) {
      if (typeof value === "function") this.pushFunction(value);
      else if (typeof value === "number") this.pushNumber(value);
      else this.pushBytes(value);
      this.setField(-2, name);
    }
  }

  /** False only if the table has no key but 1, 2, 3 and so on. */
  mayHaveFields(index: number): boolean {
    return this.hashPart(index) !== this.noHashPart;
  }

  isReadOnly(index: number): boolean {
    return (this.machine.bytes[this.toPointer(index) + FLAGS_OFFSET] & READ_ONLY_FLAG) !== 0;
  }

  /** Any write to such a table is a Lua error, through this class too. */
  setReadOnly(index: number, readOnly: boolean): void {
    const { bytes } = this.machine;
    const at = this.toPointer(index) + FLAGS_OFFSET;
    bytes[at] = readOnly ? bytes[at] | READ_ONLY_FLAG : bytes[at] & ~READ_ONLY_FLAG;
  }

  /** Pushes the compiled function, or else the message. Bytecode could corrupt the state, so it is read as text. */
  load(source: Bytes, chunkName: Bytes): boolean {
    const text = source.startsWith("\x1b") ? ` ${source}` : source;
    const address = this.lend(`${text}${chunkName}`);
    const status = this.c.luaL_loadbuffer(this.thread, address, text.length, address + text.length);
    this.machine.release(address);
    return status === Status.Ok;
  }

  /** The C function in a table's field, to be called with the stack as it is. It must have no upvalues. */
  native(index: number, name: Bytes): LuaFunction {
    this.getField(index, name);
    const body = this.c.__indirect_function_table.get(this.c.lua_tocfunction(this.thread, -1));
    this.pop();
    return () => body(this.thread);
  }

  /** Level 0 is the function that is running. */
  describeFrame(level: number): { isC: boolean; source: Bytes; line: number } | undefined {
    const { c, machine, thread } = this;
    const options = machine.lend("Sl");
    const record = options + 8;
    if (!c.lua_getstack(thread, level, record)) return undefined;
    c.lua_getinfo(thread, options, record);
    const field = (offset: number): number => machine.words[(record + offset) >> 2];
    return {
      isC: machine.readCString(field(DEBUG_RECORD.what)) === "C",
      source: machine.readCString(field(DEBUG_RECORD.source)),
      line: field(DEBUG_RECORD.line),
    };
  }

  /** Raises a message that starts with the caller's position, as luaL_error does. */
  error(message: Bytes, level = 1): never {
    this.checkStack(2);
    this.c.luaL_where(this.thread, level);
    this.pushBytes(message);
    this.c.lua_concat(this.thread, 2);
    return this.raise();
  }

  /** Raises "bad argument #1 to 'name' (message)". */
  argumentError(argument: number, message: Bytes): never {
    return this.c.luaL_argerror(this.thread, argument, this.lend(asCString(message, 1000)));
  }

  refuseWrite(): never {
    return this.error("Attempt to modify a readonly table", 0);
  }

  checkBytes(argument: number): Bytes {
    return this.readString(this.c.luaL_checklstring(this.thread, argument, 0));
  }

  private hashPart(index: number): Pointer {
    return this.machine.words[(this.toPointer(index) + HASH_PART_OFFSET) >> 2];
  }

  private readString(address: Pointer): Bytes {
    const length = this.machine.words[(address + STRING_LENGTH_OFFSET) >> 2];
    this.spend(FUEL_PER_CALL + length / BYTES_PER_FUEL);
    return fromArray(this.machine.bytes, address, address + length);
  }

  private lend(text: Bytes): Pointer {
    this.spend(FUEL_PER_CALL + text.length / BYTES_PER_FUEL);
    return this.machine.lend(text) || this.error("not enough memory", 0);
  }
}

/** Where a value lies after one more has been pushed. */
function below(index: number): number {
  return index < 0 && index > REGISTRY ? index - 1 : index;
}
