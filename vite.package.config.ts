import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { licences } from "./scripts/licence-plugin.ts";
import { inlineLua } from "./scripts/lua-plugin.ts";

const notices = licences();

// The command and the library, which share one chunk for the engine.
export default defineConfig({
  publicDir: false,
  plugins: [inlineLua(), notices.note(), notices.write],
  // Whatever is not installed with the package has to be inside it.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir: "lib",
    target: "es2023",
    rolldownOptions: {
      input: { cli: "src/cli/main.ts", index: "src/library/index.ts" },
      output: { chunkFileNames: "chunk-[hash].js" },
    },
  },
});
