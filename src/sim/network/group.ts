import { type ProcessOptions, RedisProcess } from "../process";
import type { Simulation } from "../simulation";

/** Starts a node for each name. Their addresses follow in the same order. */
export function startNodes(
  sim: Simulation,
  names: readonly string[],
  options: ProcessOptions | ((name: string, index: number) => ProcessOptions) = {},
): RedisProcess[] {
  return names.map((name, index) => {
    const own = typeof options === "function" ? options(name, index) : options;
    return new RedisProcess(sim, { ...own, name });
  });
}
