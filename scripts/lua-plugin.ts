import type { Plugin } from "vite";
import base64 from "./lua-binary.js";

/** Puts Lua's WebAssembly into the code that loads it, so that no host or bundler has a file to find. */
export function inlineLua(): Plugin {
  return {
    name: "inline-lua",
    load: (id) =>
      id.endsWith("/scripts/lua-binary.js") ? `export default "${base64}";` : undefined,
  };
}
