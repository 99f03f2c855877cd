import type { Server } from "./server";

export const STATUS_INTERVAL_SECONDS = 5;

/** What cron reports at the `verbose` and `debug` levels. Redis: serverCron, server.c. */
export function logStatus(server: Server): void {
  for (const { id, values, deadlines } of server.databases) {
    if (values.size === 0) continue;
    const keys = `${values.size} keys (${deadlines.size} volatile)`;
    server.log("verbose", `DB ${id}: ${keys} in ${values.buckets} slots HT.`);
  }
  const inUse = `${server.memory.usedBytes} bytes in use`;
  const replicas = server.replication.replicas.all.size;
  const clients = server.clients.size - replicas;
  server.log("debug", `${clients} clients connected (${replicas} replicas), ${inUse}`);
}
