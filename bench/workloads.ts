import { EVERYDAY } from "./everyday";
import { EXTREMES } from "./extremes";
import { GROUPS } from "./groups";
import type { Workload } from "./workload";

export const WORKLOADS = {
  everyday: EVERYDAY,
  groups: GROUPS.map(({ name, setup, command, expected }): Workload => ({
    name,
    build: () => ({ setup, cycle: [[command, expected]] }),
  })),
  extremes: EXTREMES,
} as const;

export interface WorkloadPlace {
  readonly suite: keyof typeof WORKLOADS;
  readonly index: number;
}
