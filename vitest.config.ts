import { defineConfig } from "vitest/config";
import { lessonEntries } from "./scripts/lesson-plugin.ts";
import { listings } from "./scripts/listing-plugin.ts";
import { plainExports } from "./test/support/plain-exports.ts";

export default defineConfig({
  plugins: [listings(), lessonEntries(), plainExports()],
  test: {
    include: ["src/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
    globalSetup: "test/support/build-command.ts",
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Nothing keeps module-level state, so test files can share the engine's loaded modules.
    isolate: false,
    // The default leaves a core idle, which on a machine with two is half of it.
    maxWorkers: "100%",
  },
});
