import type { Plugin } from "vite";

/** The linter keeps these layers free of module-level variables, so no export of theirs changes. */
const CONSTANT_LAYERS = /\/src\/(common|engine|sim|actors|scenarios|lab)\/.*\.ts$/;

function settle(exports) {
  for (const [name, value] of Object.entries(exports)) {
    // In a cycle of imports, a re-export may have no value yet.
    if (value !== undefined) Object.defineProperty(exports, name, { value });
  }
  // V8 keeps this object as a hash table until it has served as a prototype.
  Object.create(exports).used = true;
}

/**
 * Vitest reaches every import through a getter, which makes the engine severalfold slower than it
 * is in a build. Once a module has run, this turns its getters into values that V8 can inline.
 */
export function plainExports(): Plugin {
  return {
    name: "plain-exports",
    enforce: "post",
    transform: (code, id) =>
      CONSTANT_LAYERS.test(id)
        ? { code: `${code}\n;(${settle})(__vite_ssr_exports__);`, map: null }
        : undefined,
  };
}
