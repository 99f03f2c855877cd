import type { Scenario } from "./scenario";
import { SetupError } from "./setup-error";

const loaders = new Map<string, () => Promise<{ scenario: Scenario }>>([
  ["sandbox", () => import("./sandbox")],
  ["reactor", () => import("./reactor")],
  ["io-threads", () => import("./io-threads")],
  ["rdb-snapshot", () => import("./rdb-snapshot")],
  ["aof-fsync", () => import("./aof-fsync")],
  ["aof-rewrite", () => import("./aof-rewrite")],
  ["bloom-filter", () => import("./bloom-filter")],
  ["cache-penetration", () => import("./cache-penetration")],
  ["cache-breakdown", () => import("./cache-breakdown")],
  ["cache-avalanche", () => import("./cache-avalanche")],
  ["cache-outage", () => import("./cache-outage")],
  ["cache-consistency", () => import("./cache-consistency")],
  ["cache-layers", () => import("./cache-layers")],
  ["distributed-lock", () => import("./distributed-lock")],
  ["connection-pool", () => import("./connection-pool")],
  ["replication", () => import("./replication")],
]);

/** The scenarios to choose from. The sandbox is built like one, but is not among them. */
export const scenarioIds: readonly string[] = [...loaders.keys()].filter((id) => id !== "sandbox");

export async function loadScenario(id: string): Promise<Scenario> {
  const load = loaders.get(id);
  if (!load)
    throw new SetupError(`No scenario is named "${id}". Choose from: ${scenarioIds.join(", ")}.`);
  return (await load()).scenario;
}
