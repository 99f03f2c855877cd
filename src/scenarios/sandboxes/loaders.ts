import { copyOfSandbox } from "../../common/sandboxes";
import { scenario as oneServer } from "../sandbox";
import type { Scenario } from "../scenario";

type Loader = readonly [string, () => Promise<{ scenario: Scenario }>];

/** A sandbox for each topology, built like a scenario. Every run needs what the first one imports. */
const STORED: readonly Loader[] = [
  ["sandbox", () => Promise.resolve({ scenario: oneServer })],
  ["sandbox-replicas", () => import("./replicas")],
  ["sandbox-sentinel", () => import("./sentinel")],
  ["sandbox-cluster", () => import("./cluster")],
];

export const SANDBOXES = STORED.flatMap(([id, load]): Loader[] => [
  [id, load],
  [copyOfSandbox(id), load],
]);
