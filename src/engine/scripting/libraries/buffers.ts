// Reading and building Lua strings as raw bytes, without making JavaScript strings of them.
import { type Bytes, copyInto } from "../../../common/bytes";
import type { Pointer } from "../vm/c-api";
import type { Lua } from "../vm/lua";

/** What the C libraries take to visit or make one value. */
export const FUEL_PER_VALUE = 20;

const BYTES_PER_FUEL = 4;
const FIRST_CAPACITY = 64;
/** Up to this, a loop is quicker than making a view to copy from. */
const SHORT_COPY = 64;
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
      if (place === 4) [high, value] = [value, 0];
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

/** A string in the making. It counts against Lua's memory, so a runaway encoding fails as Lua does. */
export class Output {
  length = 0;
  private bytes = new Uint8Array(FIRST_CAPACITY);

  constructor(private readonly lua: Lua) {}

  byte(value: number): void {
    const at = this.reserve(1);
    this.bytes[at] = value;
  }

  text(text: Bytes): void {
    const at = this.reserve(text.length);
    copyInto(this.bytes, at, text);
  }

  zeros(count: number): void {
    this.reserve(count);
  }

  copy({ address }: Input, from: number, length: number): void {
    const at = this.reserve(length);
    const [source, start] = [this.lua.machine.bytes, address + from];
    if (length > SHORT_COPY) this.bytes.set(source.subarray(start, start + length), at);
    else for (let i = 0; i < length; i++) this.bytes[at + i] = source[start + i];
  }

  /** In two's complement. C leaves a cast that overflows to the CPU: this saturates, as Arm does. */
  integer(value: number, size: number, littleEndian: boolean): void {
    const whole = Math.max(Math.trunc(value), -(2 ** 63));
    const [low, high] = whole >= 2 ** 64 ? [-1, -1] : [whole | 0, Math.floor(whole / WORD) | 0];
    const at = this.reserve(size);
    for (let place = 0; place < Math.min(size, 8); place++) {
      const byte = (place < 4 ? low : high) >> (8 * (place % 4));
      this.bytes[at + (littleEndian ? place : size - 1 - place)] = byte;
    }
  }

  float(value: number, size: number, littleEndian: boolean): void {
    // The bits of a NaN differ between CPUs, unless it is JavaScript's own constant.
    const portable = Number.isNaN(value) ? NaN : value;
    if (size === 4) floatBytes.setFloat32(0, portable, littleEndian);
    else floatBytes.setFloat64(0, portable, littleEndian);
    for (let i = 0; i < size; i++) this.byte(floatBytes.getUint8(i));
  }

  /** Puts the finished string on Lua's stack. */
  push(): void {
    const { lua, length, bytes } = this;
    const { c, machine } = lua;
    const address = c.malloc(bytes.length) || lua.error("not enough memory", 0);
    try {
      machine.bytes.set(bytes, address);
      c.lua_pushlstring(lua.thread, address, length);
    } finally {
      c.free(address);
    }
  }

  /** Adds zeros, and says where they start. */
  private reserve(count: number): number {
    const at = this.length;
    this.length += count;
    if (this.length > this.bytes.length) this.grow();
    return at;
  }

  private grow(): void {
    const { lua, length, bytes } = this;
    const most = lua.machine.memoryLimit / 4;
    if (length > most) lua.error("not enough memory", 0);
    const capacity = Math.min(most, Math.max(length, 2 * bytes.length));
    lua.spend((capacity - bytes.length) / BYTES_PER_FUEL);
    this.bytes = new Uint8Array(capacity);
    this.bytes.set(bytes);
  }
}
