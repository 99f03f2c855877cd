// Lua is a quarter of the lab's code and most visits never use it, so it is loaded on demand. The engine
// itself never waits: a host awaits `loadLua` before it lets in anything that needs Lua.
import type { Argv } from "../commands/definition";
import type { LuaRuntime } from "./runtime";

/** Compiled code, like any imported module. The states that run it belong to their servers. */
const code: { loading?: Promise<LuaRuntime>; runtime?: LuaRuntime } = {};

/** After a failure it can be called again. */
export async function loadLua(): Promise<void> {
  try {
    code.loading ??= import("./runtime").then(({ LuaRuntime }) => LuaRuntime.compile());
    code.runtime = await code.loading;
  } catch (cause) {
    code.loading = undefined;
    throw new Error(`Lua could not be loaded (${String(cause)})`, { cause });
  }
}

export function isLuaLoaded(): boolean {
  return code.runtime !== undefined;
}

export function requireLua(): LuaRuntime {
  if (!code.runtime) throw new Error("Lua has not been loaded");
  return code.runtime;
}

/** Whether a command brings code with it. The others of its group only use what these have loaded. */
export function needsLua(argv: Argv): boolean {
  const words = argv.slice(0, 2).map((word) => word.slice(0, 16));
  return /^(eval(_ro)? |script load$|function (load|restore)$)/i.test(words.join(" "));
}
