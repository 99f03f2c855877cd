import { defineConfig } from "vite";
import { inlineLua } from "./scripts/lua-plugin.ts";

// The command and the library, which share one chunk for the engine.
export default defineConfig({
  publicDir: false,
  plugins: [inlineLua()],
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
