import type { Lua } from "../vm/lua";
import type { Output } from "./buffers";

/** A shorter encoding is made again sooner than it is remembered. */
const LEAST_BYTES = 1024;
const POINTERS = 2 ** 32;

/** How far an encoder had come when it began a table. */
export interface TableStart {
  readonly at: number;
  readonly fuelUsed: number;
}

/**
 * The tables that an encoder has written. Forty tables that each hold the next one twice make a
 * trillion values, which reach a limit quickly only if a repeat is copied. Depth is part of a
 * table's name, since it decides where the encoding is cut off.
 */
export class WrittenTables {
  private spans: Map<number, { at: number; length: number; fuel: number }> | undefined;

  constructor(
    private readonly lua: Lua,
    private readonly output: Output,
  ) {}

  begin(): TableStart {
    return { at: this.output.length, fuelUsed: this.lua.machine.fuelUsed };
  }

  end(index: number, depth: number, { at, fuelUsed }: TableStart): void {
    const length = this.output.length - at;
    if (length < LEAST_BYTES) return;
    const fuel = this.lua.machine.fuelUsed - fuelUsed;
    (this.spans ??= new Map()).set(this.nameOf(index, depth), { at, length, fuel });
  }

  /** Says whether it could. Redis would encode the table again, so the copy takes as long. */
  repeat(index: number, depth: number): boolean {
    const span = this.spans?.get(this.nameOf(index, depth));
    if (!span) return false;
    this.lua.spend(span.fuel);
    this.output.repeat(span.at, span.length);
    return true;
  }

  private nameOf(index: number, depth: number): number {
    const { c, thread } = this.lua;
    return depth * POINTERS + c.lua_topointer(thread, index);
  }
}
