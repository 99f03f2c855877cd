import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, type InlineConfig, mergeConfig } from "vite";

/** Builds something to measure into a folder that lasts as long as `work`. */
export async function withBundle(
  config: InlineConfig,
  work: (folder: string) => Promise<void>,
): Promise<void> {
  const outDir = await mkdtemp(join(tmpdir(), "redis-lab-bench-"));
  const common = { configFile: false, publicDir: false, logLevel: "error" };
  try {
    await build(mergeConfig(config, { ...common, build: { outDir, target: "es2023" } }));
    await work(outDir);
  } finally {
    await rm(outDir, { recursive: true });
  }
}
