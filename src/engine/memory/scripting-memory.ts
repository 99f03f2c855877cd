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

export function scriptingMemory({ functions, scripts: { cache } }: Server): ScriptingMemory {
  let libraries = 0;
  for (const { code } of functions.libraries.values()) libraries += sdsAllocated(code.length);
  const { size: cachedScripts, bytes: scriptCache, heapBytes: evalVm } = cache;
  return { cachedScripts, scriptCache, libraries, evalVm, functionsVm: 0 };
}
