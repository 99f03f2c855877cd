import type { Server } from "../server/server";
import { sdsAllocated } from "../structures/allocation";

export interface ScriptingMemory {
  readonly cachedScripts: number;
  /** The text of the cached scripts, and of the function libraries. */
  readonly scriptCache: number;
  readonly libraries: number;
  /** The heaps of the two Lua states. */
  readonly evalVm: number;
  readonly functionsVm: number;
}

export function scriptingMemory({ functions }: Server): ScriptingMemory {
  let libraries = 0;
  for (const { code } of functions.libraries.values()) libraries += sdsAllocated(code.length);
  return { cachedScripts: 0, scriptCache: 0, libraries, evalVm: 0, functionsVm: 0 };
}
