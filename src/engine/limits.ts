import { MEGABYTE } from "../common/numbers";

/** What a JavaScript heap can take. Redis has no such limits; past them the lab refuses at once. */
export interface Limits {
  /** One string, or one command's scratch space. */
  readonly valueBytes: number;
  /** One reply, and all that may wait to be written to one client. */
  readonly replyBytes: number;
  /** Elements that one command may make up, as SRANDMEMBER does for a negative count. */
  readonly generatedElements: number;
  /** All keys and values, as Redis would count them. */
  readonly dataBytes: number;
  /** A small key takes several times more of the heap than Redis would count. */
  readonly keys: number;
}

export const TAB_LIMITS: Limits = {
  valueBytes: 64 * MEGABYTE,
  replyBytes: 128 * MEGABYTE,
  generatedElements: 2_000_000,
  dataBytes: 512 * MEGABYTE,
  keys: 4_000_000,
};

/** A simulation holds the disk as well, and a replay of its past is a second copy of it all. */
export const SIMULATION_LIMITS: Limits = {
  ...TAB_LIMITS,
  dataBytes: 256 * MEGABYTE,
  keys: 2_000_000,
};

export const NODE_LIMITS: Limits = {
  valueBytes: 256 * MEGABYTE,
  replyBytes: 384 * MEGABYTE,
  generatedElements: 10_000_000,
  dataBytes: 1024 * MEGABYTE,
  keys: 10_000_000,
};

/** The last write to be admitted takes the data past its limit, and what was saved must load. */
export const LOADABLE_SHARE = 1.25;

export function loadableBytes({ dataBytes }: Limits): number {
  return LOADABLE_SHARE * dataBytes;
}

/** The error text that names a limit, which several servers may share. */
export function describeLimit(limits: Limits, limit: keyof Limits, servers = 1): string {
  const share = Math.floor(limits[limit] / servers);
  const megabytes = `${servers === 1 ? share / MEGABYTE : Math.floor(share / MEGABYTE)} MB`;
  const remedy = `${servers === 1 ? "" : ` on each of ${servers} nodes`}; delete some keys first`;
  const rule = {
    valueBytes: `a value is limited to ${megabytes}`,
    replyBytes: `a reply is limited to ${megabytes}`,
    generatedElements: `a command may generate at most ${limits[limit]} elements`,
    dataBytes: `the data is limited to ${megabytes}${remedy}`,
    keys: `the data is limited to ${share} keys${remedy}`,
  }[limit];
  return `ERR Redis Lab limit: ${rule}`;
}
