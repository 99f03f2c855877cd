import type { MainThreadTime } from "../../../lab/views/threads";

/** The kinds of work that a main thread does, each with its tone. */
export const WORK = [
  ["read", "read"],
  ["execute", "execute"],
  ["write", "write"],
  ["other", "waiting"],
] as const;

export function shareOf(time: MainThreadTime, part: keyof MainThreadTime): number {
  return time[part] / (Object.values(time).reduce((sum, nanos) => sum + nanos) || 1);
}
