// There is a sandbox for each topology. The lab opens one as it does a scenario, by an id.

export const SANDBOX = "sandbox";
/** The sandbox's server for a lesson: it lives in memory, and is no sandbox itself. */
export const PLAIN_SERVER = "plain";
export const TOPOLOGIES = ["single", "replicas", "sentinel", "cluster"] as const;
export type Topology = (typeof TOPOLOGIES)[number];

/** The message with which the lab refuses to open a sandbox. The page has words of its own for it. */
export const TAB_IS_FULL = "The other sandboxes fill this tab.";

export function sandboxOf(topology: Topology): string {
  return topology === "single" ? SANDBOX : `${SANDBOX}-${topology}`;
}

export function topologyOf(id: string | undefined): Topology | undefined {
  return TOPOLOGIES.find((topology) => sandboxOf(topology) === id);
}

export function isSandbox(id: string | undefined): boolean {
  return topologyOf(id) !== undefined;
}

/** The same servers in memory alone, as a lesson or a link has them. Any other id stays as it is. */
export function copyOfSandbox(id: string): string {
  return isSandbox(id) ? id.replace(SANDBOX, PLAIN_SERVER) : id;
}

export function originalOf(id: string): string {
  return id.replace(new RegExp(`^${PLAIN_SERVER}`), SANDBOX);
}

/** Whether it runs at real time without end, and has no variants, knobs or moments. */
export function isEndless(scenario = ""): boolean {
  return isSandbox(originalOf(scenario));
}
