import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import type { TestProject } from "vitest/node";

/**
 * Vitest's global set-up. The tests in test/cli start `redis-lab` dozens of times, and one build
 * costs about as much as one start from the source.
 */
export default async function buildCommand({ vitest }: TestProject) {
  const isWanted = vitest.state.getPaths().some((path) => path.includes("/test/cli/"));
  // While files are watched, a build would go stale.
  if (!isWanted || vitest.config.watch) return undefined;
  // Inside the project, so that the command finds its dependencies.
  mkdirSync(".cache", { recursive: true });
  const outDir = mkdtempSync(resolve(".cache/command-"));
  await build({ configFile: "vite.package.config.ts", logLevel: "error", build: { outDir } });
  process.env.REDIS_LAB_BUILT = resolve(outDir, "cli.js");
  return () => rmSync(outDir, { recursive: true });
}
