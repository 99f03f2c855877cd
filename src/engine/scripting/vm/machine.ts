import { type Bytes, copyInto, fromArray } from "../../../common/bytes";
import type { LuaBinary } from "./binary";
import type { CApi, Pointer, Thread } from "./c-api";
import { FUEL_ADDRESS, OUT_OF_FUEL, WRITE_REFUSED } from "./layout";

const PAGE_BYTES = 65_536;
const SCRATCH_BYTES = 16_384;
const TANK = 50_000;
const COPIED_BYTES_PER_FUEL = 8;
// Work done in JavaScript burns fuel too, or a script's real time would run far ahead of its limits.
const FUEL_PER_FUNCTION = 16;
const FUEL_PER_HOOK = 8;
const FUEL_PER_ERROR = 800;

/** C's longjmp, which is how a Lua error travels. Never catch it. */
const LONG_JUMP = new Error("A Lua error was raised outside a protected call");

/** Lua was stopped in the middle of something, and its state cannot be used again. */
export class LuaFault extends Error {}

/** The ways in which the WebAssembly code can call out. There are no others. */
export interface Callbacks {
  readonly callFunction: (thread: Thread) => number;
  readonly hook: (thread: Thread, record: Pointer) => void;
  /** Called from anywhere in Lua's C code: it may set a hook or throw, and nothing else. */
  readonly tankEmptied: () => void;
  readonly refuseWrite: (thread: Thread) => never;
}

/** One instance of the WebAssembly module. It owns its memory, so dropping it frees all of Lua. */
export class Machine {
  readonly c: CApi;
  readonly functionSlot: Pointer;
  readonly hookSlot: Pointer;
  /** Views of the memory, replaced whenever it grows. */
  bytes: Uint8Array;
  words: Int32Array;
  private readonly scratch: Pointer;
  private fuelIssued = TANK;

  constructor(
    binary: LuaBinary,
    readonly memoryLimit: number,
    private readonly callbacks: Callbacks,
  ) {
    const { exports } = new WebAssembly.Instance(binary.lua, this.link(binary));
    const c = (this.c = exports as unknown as CApi);
    this.bytes = new Uint8Array(c.memory.buffer);
    this.words = new Int32Array(c.memory.buffer);
    this.words[FUEL_ADDRESS / 4] = TANK;
    c.emscripten_stack_init();
    c.__wasm_call_ctors();
    this.scratch = c.malloc(SCRATCH_BYTES);

    const j = {
      f: (thread: Thread): number => {
        this.spend(FUEL_PER_FUNCTION);
        return callbacks.callFunction(thread);
      },
      h: (thread: Thread, record: Pointer): void => {
        this.spend(FUEL_PER_HOOK);
        callbacks.hook(thread, record);
      },
    };
    const bridged = new WebAssembly.Instance(binary.bridge, { j }).exports as typeof j;
    this.functionSlot = c.__indirect_function_table.grow(2);
    this.hookSlot = this.functionSlot + 1;
    c.__indirect_function_table.set(this.functionSlot, bridged.f);
    c.__indirect_function_table.set(this.hookSlot, bridged.h);
  }

  /** All the work done so far. A bytecode instruction is about one unit. */
  get fuelUsed(): number {
    return this.fuelIssued - this.words[FUEL_ADDRESS / 4];
  }

  get outOfMemory(): string {
    return `Lua's memory is limited to ${this.memoryLimit / 2 ** 20} MB`;
  }

  spend(fuel: number): void {
    const left = this.words[FUEL_ADDRESS / 4] - Math.ceil(fuel);
    if (left > 0) this.words[FUEL_ADDRESS / 4] = left;
    else this.refuel(left);
  }

  /** Copies bytes in, with a closing NUL, or returns 0 for want of memory. Call `release` next. */
  lend(text: Bytes): Pointer {
    const address = text.length < SCRATCH_BYTES ? this.scratch : this.c.malloc(text.length + 1);
    if (address === 0) return 0;
    copyInto(this.bytes, address, text);
    this.bytes[address + text.length] = 0;
    return address;
  }

  release(address: Pointer): void {
    if (address !== this.scratch) this.c.free(address);
  }

  readCString(address: Pointer): Bytes {
    return fromArray(this.bytes, address, this.bytes.indexOf(0, address));
  }

  private refuel(left: number): void {
    this.fuelIssued += TANK - left;
    this.words[FUEL_ADDRESS / 4] = TANK;
    this.callbacks.tankEmptied();
  }

  /** The imports for files, clocks and the environment all lead to a fault. */
  private link(binary: LuaBinary): Record<string, Record<string, (...all: number[]) => unknown>> {
    const provided: Partial<Record<string, (...all: number[]) => unknown>> = {
      [OUT_OF_FUEL.name]: () => this.refuel(0),
      [WRITE_REFUSED.name]: this.callbacks.refuseWrite,
      // Start-up asks for the environment, and takes a failure to mean that there is none.
      environ_sizes_get: () => 1,
      invoke_vii: (slot, first, second) => this.callProtected(slot, first, second),
      _emscripten_throw_longjmp: () => {
        throw LONG_JUMP;
      },
      emscripten_resize_heap: (wanted) => this.growTo(wanted >>> 0),
      emscripten_memcpy_js: (target, source, length) => {
        this.bytes.copyWithin(target, source, source + length);
        this.spend(length / COPIED_BYTES_PER_FUEL);
      },
    };
    // Only `exit` can be reached: Lua panics if memory runs out outside a protected call.
    const unavailable = (): never => {
      throw new LuaFault(this.outOfMemory);
    };
    const imports: Record<string, Record<string, (...all: number[]) => unknown>> = {};
    for (const { module, name } of WebAssembly.Module.imports(binary.lua)) {
      (imports[module] ??= {})[name] = provided[name] ?? unavailable;
    }
    return imports;
  }

  /** C's setjmp, as Emscripten arranges it. */
  private callProtected(slot: Pointer, first: number, second: number): void {
    const { c } = this;
    const stackTop = c.stackSave();
    try {
      c.__indirect_function_table.get(slot)(first, second);
    } catch (thrown) {
      if (thrown !== LONG_JUMP) throw thrown;
      c.stackRestore(stackTop);
      this.spend(FUEL_PER_ERROR);
      c.setThrew(1, 0);
    }
  }

  private growTo(wanted: number): boolean {
    if (wanted > this.memoryLimit) return false;
    const { memory } = this.c;
    const size = Math.min(this.memoryLimit, Math.max(wanted, 2 * this.bytes.length));
    memory.grow(Math.ceil((size - this.bytes.length) / PAGE_BYTES));
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    return true;
  }
}
