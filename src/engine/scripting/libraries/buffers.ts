// Reading and building Lua strings as raw bytes, without making JavaScript strings of them.
import { type Bytes, copyInto } from "../../../common/bytes";
import type { Pointer } from "../vm/c-api";
import type { Lua } from "../vm/lua";

/** What the C libraries take to visit or make one value. */
export const FUEL_PER_VALUE = 20;

const BYTES_PER_FUEL = 4;
const FIRST_CAPACITY = 256;
/** Up to this, a loop is quicker than a call. */
const SHORT_COPY = 24;
const WORD = 2 ** 32;
const floatBytes = new DataView(new ArrayBuffer(8));

/** A string on Lua's stack, read where it lies: taking a field from it costs nothing for the rest. */
export class Input {
  readonly address: Pointer;
  readonly length: number;

  constructor(
    private readonly lua: Lua,
    argument: number,
  ) {
    this.address = lua.c.luaL_checklstring(lua.thread, argument, 0);
    this.length = lua.length(argument);
  }

  byte(at: number): number {
    return this.lua.machine.bytes[this.address + at];
  }

  /** Only the low 64 bits count, and a Lua number holds 53 of them exactly. */
  integer(at: number, size: number, signed: boolean, littleEndian: boolean): number {
    const width = Math.min(size, 8);
    let value = 0;
    let high = 0;
    for (let place = width - 1; place >= 0; place--) {
      const byte = this.byte(at + (littleEndian ? place : size - 1 - place));
      value = 256 * value + (signed && place === width - 1 ? (byte << 24) >> 24 : byte);
      if (place === 4) {
        high = value;
        value = 0;
      }
    }
    return high * WORD + value;
  }

  float(at: number, size: number, littleEndian: boolean): number {
    for (let i = 0; i < size; i++) floatBytes.setUint8(i, this.byte(at + i));
    return size === 4
      ? floatBytes.getFloat32(0, littleEndian)
      : floatBytes.getFloat64(0, littleEndian);
  }

  /** Every Lua string has a NUL after it, so this gives `length` if there is no other. */
  findNul(from: number): number {
    const found = this.lua.machine.bytes.indexOf(0, this.address + from) - this.address;
    this.lua.spend((found - from) / BYTES_PER_FUEL);
    return found;
  }

  pushSlice(at: number, length: number): void {
    this.lua.c.lua_pushlstring(this.lua.thread, this.address + at, length);
  }
}

/** A string in the making. It lies in Lua's memory, so a runaway encoding fails as Lua does. */
export class Output {
  private address: Pointer = 0;
  private capacity = 0;
  length = 0;

  private constructor(private readonly lua: Lua) {}

  /** Pushes what `write` makes, and frees the buffer even if an error is raised. */
  static push(lua: Lua, write: (output: Output, lua: Lua) => void): void {
    const output = new Output(lua);
    try {
      write(output, lua);
      lua.c.lua_pushlstring(lua.thread, output.address, output.length);
    } finally {
      lua.c.free(output.address);
    }
  }

  byte(value: number): void {
    const at = this.reserve(1);
    this.lua.machine.bytes[at] = value;
  }

  text(text: Bytes): void {
    const at = this.reserve(text.length);
    copyInto(this.lua.machine.bytes, at, text);
  }

  zeros(count: number): void {
    for (let i = 0; i < count; i++) this.byte(0);
  }

  copy({ address }: Input, from: number, length: number): void {
    this.move(this.reserve(length), address + from, length);
  }

  /** Adds a copy of a part of itself. */
  repeat(from: number, length: number): void {
    const target = this.reserve(length);
    this.move(target, this.address + from, length);
  }

  /** In two's complement. C leaves a cast that overflows to the CPU: this saturates, as Arm does. */
  integer(value: number, size: number, littleEndian: boolean): void {
    const whole = value >= 2 ** 64 ? -1 : Math.max(Math.trunc(value), -(2 ** 63));
    const at = this.reserve(size);
    const { bytes } = this.lua.machine;
    for (let place = 0; place < size; place++) {
      const word = place < 4 ? whole : Math.floor(whole / WORD);
      bytes[at + (littleEndian ? place : size - 1 - place)] =
        place < 8 ? word >> (8 * (place % 4)) : 0;
    }
  }

  float(value: number, size: number, littleEndian: boolean): void {
    // The bits of a NaN differ between CPUs, unless it is JavaScript's own constant.
    const portable = Number.isNaN(value) ? NaN : value;
    if (size === 4) floatBytes.setFloat32(0, portable, littleEndian);
    else floatBytes.setFloat64(0, portable, littleEndian);
    for (let i = 0; i < size; i++) this.byte(floatBytes.getUint8(i));
  }

  private move(target: Pointer, source: Pointer, length: number): void {
    const { bytes } = this.lua.machine;
    if (length > SHORT_COPY) bytes.copyWithin(target, source, source + length);
    else for (let i = 0; i < length; i++) bytes[target + i] = bytes[source + i];
  }

  /** Gives the address of more room. Lua's memory may grow, which outdates any view of it. */
  private reserve(count: number): Pointer {
    if (this.length + count > this.capacity) this.grow(this.length + count);
    this.length += count;
    return this.address + this.length - count;
  }

  private grow(needed: number): void {
    const { lua, address } = this;
    const capacity = Math.max(needed, 2 * this.capacity, FIRST_CAPACITY);
    lua.spend((capacity - this.capacity) / BYTES_PER_FUEL);
    const fits = needed <= lua.machine.memoryLimit / 4;
    this.address = (fits && lua.c.malloc(capacity)) || lua.error("not enough memory", 0);
    this.capacity = capacity;
    this.move(this.address, address, this.length);
    lua.c.free(address);
  }
}
