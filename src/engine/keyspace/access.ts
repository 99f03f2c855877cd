import type { Server } from "../server/server";
import type { Value } from "./value";

const LRU_CLOCK_MASK = 0xffffff;
const LFU_INITIAL = 5;
export const LFU_MAX = 255;
const LFU_MINUTES_MASK = 0xffff;

export function tracksFrequency(server: Server): boolean {
  // Every lookup asks, and two comparisons are cheaper than `endsWith`.
  const policy = server.config["maxmemory-policy"];
  return policy === "allkeys-lfu" || policy === "volatile-lfu";
}

export function tracksRecency(server: Server): boolean {
  return server.config["maxmemory-policy"].endsWith("lru");
}

/** Gives a value the history that a file or RESTORE names. Redis: objectSetLRUOrLFU, object.c. */
export function restoreAccess(
  server: Server,
  value: Value,
  idle: number | undefined,
  counter: number | undefined,
): void {
  if (tracksFrequency(server)) {
    if (counter !== undefined) value.access = (lfuMinutes(server) << 8) | counter;
  } else if (idle !== undefined) {
    value.access = (lruClock(server) - idle) & LRU_CLOCK_MASK;
  }
}

/** The access bits of a new value. */
export function firstAccess(server: Server): number {
  return tracksFrequency(server) ? (lfuMinutes(server) << 8) | LFU_INITIAL : lruClock(server);
}

export function recordAccess(server: Server, value: Value): void {
  value.access = tracksFrequency(server)
    ? (lfuMinutes(server) << 8) | countAccess(server, frequency(server, value))
    : lruClock(server);
}

export function lruClock(server: Server): number {
  return server.unixSeconds & LRU_CLOCK_MASK;
}

export function idleSeconds(server: Server, value: Value): number {
  return (lruClock(server) - value.access) & LRU_CLOCK_MASK;
}

/** The counter, less one for each idle decay period. Redis: LFUDecrAndReturn, evict.c. */
export function frequency(server: Server, value: Value): number {
  const period = server.config["lfu-decay-time"];
  const idleMinutes = (lfuMinutes(server) - (value.access >> 8)) & LFU_MINUTES_MASK;
  return Math.max(
    0,
    (value.access & LFU_MAX) - (period > 0 ? Math.floor(idleMinutes / period) : 0),
  );
}

/** Eight bits can rank millions of hits if each step is less likely than the last. Redis: LFULogIncr. */
function countAccess(server: Server, counter: number): number {
  if (counter === LFU_MAX) return counter;
  const odds = 1 + Math.max(0, counter - LFU_INITIAL) * server.config["lfu-log-factor"];
  return server.environment.random.fraction() * odds < 1 ? counter + 1 : counter;
}

function lfuMinutes(server: Server): number {
  return Math.floor(server.nowMs / 60_000) & LFU_MINUTES_MASK;
}
