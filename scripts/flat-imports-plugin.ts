import { basename } from "node:path";
import type { Plugin } from "vite";

/**
 * A worker cannot preload modules, so it would wait a round trip for each level of imports. This has
 * a lazy chunk name all that it needs, after its own imports, which keeps the order that they run in.
 */
export function flatImports(): Plugin {
  return {
    name: "flat-imports",
    renderChunk(code, { isDynamicEntry, imports }, _, { chunks }): string | null {
      if (!isDynamicEntry) return null;
      const needed = new Set(imports);
      for (const file of needed) for (const next of chunks[file].imports) needed.add(next);
      const indirect = [...needed].filter((file) => !imports.includes(file));
      return code + indirect.map((file) => `\nimport "./${basename(file)}";`).join("");
    },
  };
}
