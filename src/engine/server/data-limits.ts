// How much data a server may hold. Redis has no such limit, but a tab that runs out of memory dies.
import { CommandError } from "../commands/errors";
import { describeLimit, LOADABLE_SHARE } from "../limits";
import type { Server } from "./server";

/** Consumers must be able to drain the stream that filled the server. It is well within what loads. */
const DELIVERY_GRACE = 0.1;

export type DataLimit = "dataBytes" | "keys";

/** The limit that the data would pass, with so much more of it, if the server had `share` of each. */
export function passedLimit(
  { limits, memory }: Server,
  share: number,
  bytes = 0,
  keys = 0,
): DataLimit | undefined {
  if (memory.dataBytes + bytes > share * limits.dataBytes) return "dataBytes";
  return memory.keys + keys > share * limits.keys ? "keys" : undefined;
}

/** The share that is used of whichever limit is nearer. */
export function fullnessOf({ limits, memory }: Server): number {
  return Math.max(memory.dataBytes / limits.dataBytes, memory.keys / limits.keys);
}

export function passedLoadingLimit(server: Server): DataLimit | undefined {
  return passedLimit(server, LOADABLE_SHARE);
}

/** The error for a write that does not fit. What a file or a master holds was admitted once already. */
export function findDataRefusal(server: Server, bytes = 0, keys = 0): string | undefined {
  const servers = server.host.serversInHeap?.() ?? 1;
  if (!passedLimit(server, 1 / servers, bytes, keys)) return undefined;
  const isRepeated = server.loading || server.currentClient?.peer === "master";
  const limit = passedLimit(server, isRepeated ? LOADABLE_SHARE : 1 / servers, bytes, keys);
  return limit && describeLimit(server.limits, limit, isRepeated ? 1 : servers);
}

/**
 * For a command that can add far more than its arguments. Call it before changing anything, and
 * then `Memory.mayChange` for a value that was looked up before and is about to grow.
 */
export function admitData(server: Server, bytes: number, keys = 0): void {
  // It must also see what earlier commands of the same transaction added.
  server.memory.settle();
  const refusal = findDataRefusal(server, bytes, keys);
  if (refusal) throw new CommandError(refusal);
}

/** For entries that a group is about to hold as pending. */
export function findDeliveryRefusal(server: Server, bytes: number): string | undefined {
  server.memory.settle();
  const ownBytes = server.limits.dataBytes / (server.host.serversInHeap?.() ?? 1);
  return findDataRefusal(server, bytes - DELIVERY_GRACE * ownBytes);
}
