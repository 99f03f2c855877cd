import type { Bytes } from "../../common/bytes";
import { encodeCommand } from "../../common/resp/encode";
import type { Client } from "./client";
import type { WriteSink } from "./propagation";
import type { Server } from "./server";

/**
 * The clients that have sent SYNC. Each gets a snapshot and then every write, and acknowledges
 * nothing, so one that loses its connection starts again. Redis: replicationFeedSlaves.
 */
export class Replicas {
  readonly clients = new Set<Client>();
  /** Bytes of writes sent so far. */
  offset = 0;
  private selectedDb: number | undefined = undefined;
  private lastPingSeconds = 0;

  constructor(private readonly server: Server) {}

  has(client: Client): boolean {
    return this.clients.size > 0 && this.clients.has(client);
  }

  add(client: Client, snapshot: Bytes): void {
    // Unlike a bulk reply, it has no line ending after it.
    client.connection?.sendBytes(`$${snapshot.length}\r\n${snapshot}`);
    // A reply would be taken for one of the writes.
    client.replyMode = "off";
    if (this.clients.size === 0) this.lastPingSeconds = this.server.unixSeconds;
    this.clients.add(client);
    this.selectedDb = undefined;
    this.server.propagation.sinks.add(this.feed);
  }

  remove(client: Client): void {
    this.clients.delete(client);
    if (this.clients.size === 0) this.server.propagation.sinks.delete(this.feed);
  }

  /** From cron. It is how a replica tells an idle master from a dead one. */
  pingIfDue(): void {
    if (this.clients.size === 0) return;
    const { config, unixSeconds } = this.server;
    if (unixSeconds - this.lastPingSeconds < config["repl-ping-replica-period"]) return;
    this.lastPingSeconds = unixSeconds;
    this.broadcast(encodeCommand(["ping"]));
  }

  /** The address that each connected from, and the port that it says it listens on. */
  addresses(): { readonly ip: string; readonly port: number }[] {
    return [...this.clients].map(({ connection }) => ({
      ip: connection?.socket.peerAddress.replace(/^\[|]?:\d+$/g, "") ?? "",
      port: 0,
    }));
  }

  private readonly feed: WriteSink = (db, argv) => {
    if (db !== this.selectedDb) this.broadcast(encodeCommand(["SELECT", `${db}`]));
    this.selectedDb = db;
    this.broadcast(encodeCommand(argv));
  };

  private broadcast(bytes: Bytes): void {
    this.offset += bytes.length;
    for (const { connection } of this.clients) connection?.sendBytes(bytes);
  }
}
