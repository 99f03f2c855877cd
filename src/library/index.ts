import { MILLISECOND } from "../common/time";
import { configFromPairs } from "../engine/config/load";
import { BLOOM_MODULE } from "../engine/modules";
import { loadLua } from "../engine/scripting/loader";
import { Server } from "../engine/server/server";
import { StillHost } from "../engine/still-host";
import type { Redis, RedisOptions } from "./api.js";
import { DirectClient } from "./client";

// With the extension, since the declarations are read by Node's rules.
export { RedisError } from "./api.js";
export type { Redis, RedisArgument, RedisOptions, RedisReply } from "./api.js";

/** 2025-01-01 UTC. A seed asks for the same run every time, which the real clock would spoil. */
const SEEDED_START_MS = 1_735_689_600_000;

/** Starts a server in this process and returns its first client. */
export async function createRedis({
  seed,
  config = {},
  now,
  bloom = true,
}: RedisOptions = {}): Promise<Redis> {
  const startMs = now ?? (seed === undefined ? Date.now() : SEEDED_START_MS);
  if (!Number.isSafeInteger(startMs) || startMs < 0) {
    throw new RangeError(`now must be a whole number of Unix milliseconds, not ${startMs}`);
  }
  await loadLua();
  const stopwatch = { nanos: (): number => Date.now() * MILLISECOND };
  const host = Object.assign(new StillHost(seed ?? Math.random(), startMs), { stopwatch });
  const settings = Object.entries(config).map(([name, value]) => [name, spell(value)] as const);
  // Snapshots would cost time, and its disk does not outlive it.
  const server = new Server(
    host,
    configFromPairs(settings, configFromPairs([["save", ""]])),
    bloom ? [BLOOM_MODULE] : [],
  );
  server.start();
  return new DirectClient(server, host.clock);
}

function spell(value: string | number | boolean): string {
  if (typeof value !== "boolean") return String(value);
  return value ? "yes" : "no";
}
