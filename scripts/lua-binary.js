// The module "#lua-binary": stock Lua 5.1 compiled to WebAssembly, in base64. Tests and tsx run this
// file, and a build replaces it with its value.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const FILE = "wasmoon-lua5.1/dist/liblua5.1.wasm";
// src/engine/scripting/vm/layout.ts holds facts about exactly this file.
const SHA256 = "cba969b97e8a319eba8996b5df488aed5cdd22a56f2de53b42598e474014e610";

const binary = readFileSync(createRequire(import.meta.url).resolve(FILE));
if (createHash("sha256").update(binary).digest("hex") !== SHA256) {
  throw new Error(`${FILE} is not the pinned build. Run npm ci.`);
}

export default binary.toString("base64");
