import { MEGABYTE } from "../../common/numbers";

/** For listeners, logs, AOF files and links to other servers. Redis: CONFIG_MIN_RESERVED_FDS. */
export const RESERVED_FILES = 32;
/** The kernel and the daemons, to the scale of the scenario's small machine. */
export const SYSTEM_BYTES = 2 * MEGABYTE;

export interface MachineSpec {
  readonly ram: number;
  readonly swap: number;
  /** `vm.swappiness`: of 200 pages reclaimed, how many come from processes and not from the file cache. */
  readonly swappiness: number;
  /** `vm.overcommit_memory`: 0 guesses, 1 never refuses, 2 is strict. */
  readonly overcommit: number;
  /** 1 from Linux 5.2 on, whose guess no longer looks at free memory. */
  readonly newKernel: number;
  /** `ulimit -n`, as a hard limit that Redis may not raise. */
  readonly openFiles: number;
}

/** More than a page's server can ever use, so a server without a machine behaves as if on this one. */
export const ROOMY_MACHINE: MachineSpec = {
  ram: 2048 * MEGABYTE,
  swap: 512 * MEGABYTE,
  swappiness: 1,
  overcommit: 1,
  newKernel: 1,
  openFiles: 65_535,
};

/**
 * The largest process that may fork, given the memory that is `taken` for good. A child is promised a
 * copy of it all. Strict mode is modelled with `vm.overcommit_ratio` at 100. Linux: __vm_enough_memory.
 */
export function forkAllowance(spec: MachineSpec, taken: number): number {
  if (spec.overcommit === 1) return Infinity;
  const all = spec.ram + spec.swap;
  return spec.overcommit === 0 && spec.newKernel ? all : Math.max(0, all - taken);
}
