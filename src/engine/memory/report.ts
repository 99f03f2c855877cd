import { STARTUP_BYTES } from "../server/memory";
import type { Server } from "../server/server";
import { OBJECT_HEADER_BYTES, POINTER_BYTES } from "../structures/allocation";
import type { Dict } from "../structures/dict";
import { ENTRY_STRUCT_BYTES } from "../structures/dict-inspection";

export interface MemoryReport {
  readonly used: number;
  readonly peak: number;
  /** The allocator's pages: those in use, and those with the spare ones. */
  readonly active: number;
  readonly resident: number;
  readonly clients: number;
  readonly clientCount: number;
  readonly cachedScripts: number;
  readonly keys: number;
  /** What the two tables of each database that has keys take. */
  readonly databases: readonly { id: number; main: number; expires: number }[];
  readonly overhead: number;
  readonly dataset: number;
  readonly datasetPercent: number;
  readonly peakPercent: number;
}

/** The dataset is whatever is left once the known overheads are taken off. Redis: getMemoryOverheadData. */
export function reportMemory(server: Server): MemoryReport {
  const { memory } = server;
  memory.settle();
  memory.takeStock();
  const { usedBytes: used, peakBytes: peak } = memory;
  const clients = memory.clients.totalBytes;
  const databases = server.databases
    .filter((db) => db.values.size > 0)
    .map(({ id, values, deadlines }) => ({
      id,
      main: tableOverhead(values) + values.size * OBJECT_HEADER_BYTES,
      expires: tableOverhead(deadlines),
    }));
  const tables = databases.reduce((sum, { main, expires }) => sum + main + expires, 0);
  const buffers = memory.aofBufferBytes + memory.backlogBytes + memory.replicaBufferBytes;
  const overhead = STARTUP_BYTES + clients + buffers + memory.scriptBytes + tables;
  const dataset = used - overhead;
  return {
    used,
    peak,
    active: memory.allocator.activeBytes,
    resident: memory.allocator.residentBytes,
    clients,
    clientCount: server.clients.size,
    cachedScripts: server.scripts.cache.size,
    keys: server.keyCount,
    databases,
    overhead,
    dataset,
    datasetPercent: Math.fround((100 * dataset) / (used - STARTUP_BYTES)),
    peakPercent: Math.fround((100 * used) / peak),
  };
}

function tableOverhead({ size, buckets }: Dict<unknown>): number {
  return size * ENTRY_STRUCT_BYTES + buckets * POINTER_BYTES;
}
