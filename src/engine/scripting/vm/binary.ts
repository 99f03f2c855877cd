import base64 from "#lua-binary";
import { toArray } from "../../../common/bytes";
import { instrument } from "./instrument";

/** Compiled once, and shared by every state. */
export interface LuaBinary {
  readonly lua: WebAssembly.Module;
  readonly bridge: WebAssembly.Module;
}

/**
 * A function table holds only WebAssembly functions. This module makes them of two JavaScript ones,
 * by importing and exporting them: `f`, a lua_CFunction, and `h`, a lua_Hook.
 */
const BRIDGE = [
  "\0asm\x01\0\0\0",
  "\x01\x0b\x02" + "\x60\x01\x7f\x01\x7f" + "\x60\x02\x7f\x7f\0",
  "\x02\x0d\x02" + "\x01j\x01f\0\0" + "\x01j\x01h\0\x01",
  "\x07\x09\x02" + "\x01f\0\0" + "\x01h\0\x01",
].join("");

export async function compileLua(): Promise<LuaBinary> {
  const compile = (bytes: Uint8Array): Promise<WebAssembly.Module> =>
    WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>);
  const lua = await compile(instrument(toArray(atob(base64))));
  return { lua, bridge: await compile(toArray(BRIDGE)) };
}
