import type { Connection } from "../loop/connection";
import type { Client } from "../server/client";
import type { Server } from "../server/server";
import { DICT_ENTRY_BYTES } from "../structures/dict";

/** A lower limit would cut off clients that are doing nothing unusual. */
const LOWEST_LIMIT = 128 * 1024;

/** Its buffers, its MULTI queue and its subscriptions. Redis: getClientMemoryUsage, networking.c. */
export function clientBytes({ connection, transaction, subscriptions }: Client): number {
  return (connection?.bytes ?? 0) + (transaction?.bytes ?? 0) + subscriptions * DICT_ENTRY_BYTES;
}

/**
 * Clients' buffers count towards `maxmemory`, so many slow readers, each within its own limit, could
 * have every key evicted. `maxmemory-clients` caps their sum and drops the largest clients instead.
 * Redis: evictClients, networking.c.
 */
export class ClientMemory {
  /** Of all clients that have a connection. */
  totalBytes = 0;

  constructor(private readonly server: Server) {}

  /** After any change to a connection's buffers. One that is closing is as good as gone. */
  recount(connection: Connection): void {
    const { client, closing } = connection;
    const bytes = closing || client.peer === "slave" ? 0 : clientBytes(client);
    this.totalBytes += bytes - connection.countedBytes;
    connection.countedBytes = bytes;
  }

  /** Before each command, and before the event loop sleeps. */
  enforceLimit(): void {
    const { server } = this;
    if (server.config["maxmemory-clients"] === 0) return;
    const { limit } = this;
    if (this.totalBytes < limit) return;
    const largestFirst = [...server.clients.values()]
      .flatMap(({ connection, noEvict, peer }) =>
        connection?.closing === false && !noEvict && !peer ? connection : [],
      )
      .sort((a, b) => b.countedBytes - a.countedBytes);
    for (const connection of largestFirst) {
      const { client, socket, countedBytes } = connection;
      const who = `id=${client.id} addr=${socket.peerAddress} tot-mem=${countedBytes}`;
      server.log("notice", `Evicting client: ${who}`);
      server.stats.evictedClients++;
      connection.closeSoon();
      if (this.totalBytes < limit) return;
    }
  }

  /** A negative setting is a percentage of `maxmemory`. */
  private get limit(): number {
    const { maxmemory, "maxmemory-clients": setting } = this.server.config;
    if (setting < 0 && maxmemory === 0) return Infinity;
    return Math.max(LOWEST_LIMIT, setting < 0 ? (maxmemory * -setting) / 100 : setting);
  }
}
