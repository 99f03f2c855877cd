import type { Bytes } from "../../common/bytes";
import { encodeCommand } from "../../common/resp/encode";
import type { Connection } from "../loop/connection";
import type { Client } from "../server/client";
import type { Server } from "../server/server";
import { SyncAttempt } from "./sync-attempt";

/**
 * A replica's tie to its master. Once in step, the master is a client like any other, except that it
 * is never refused and never answered. The replica reconnects for as long as it is one.
 */
export class MasterLink {
  state: "connect" | "connecting" | "handshake" | "sync" | "connected" = "connect";
  client: Client | undefined = undefined;
  /** The one under way, or the one that made the link. */
  attempt: SyncAttempt | undefined = undefined;
  /** Zero while it is up, and until it has first been up. */
  downSinceMs = 0;
  lastHeardMs = 0;
  /** Read and not yet applied. A transaction counts only once it is whole. */
  private unapplied: Bytes = "";

  constructor(
    private readonly server: Server,
    readonly host: Bytes,
    readonly port: number,
  ) {}

  get unappliedBytes(): number {
    return this.unapplied.length;
  }

  connect(verb = "Connecting"): void {
    const { server } = this;
    server.log("notice", `${verb} to MASTER ${this.host}:${this.port}`);
    this.state = "connecting";
    this.lastHeardMs = server.nowMs;
    this.attempt = new SyncAttempt(server, this);
    server.log("notice", "MASTER <-> REPLICA sync started");
  }

  /** Cron starts the next attempt. */
  giveUp(reason: string): void {
    this.server.log("warning", reason);
    this.attempt?.cancel();
    this.state = "connect";
  }

  retry(reason: string): void {
    this.giveUp(reason);
    this.connect("Reconnecting");
  }

  establish({ client }: Connection): void {
    const { databases, replication } = this.server;
    client.becomePeer("master");
    client.db = databases[replication.history.db ?? 0];
    this.client = client;
    this.state = "connected";
    this.downSinceMs = 0;
    this.lastHeardMs = this.server.nowMs;
  }

  /** Its client has closed. The id and the offset stay, for PSYNC. Redis: replicationCacheMaster. */
  lost(): void {
    const { server } = this;
    this.client = undefined;
    this.unapplied = "";
    this.state = "connect";
    this.downSinceMs = server.nowMs;
    if (!server.running) return;
    server.log("warning", "Connection with master lost.");
    this.connect("Reconnecting");
  }

  close(): void {
    this.attempt?.cancel();
    this.client?.close();
  }

  received(bytes: Bytes): void {
    this.unapplied += bytes;
    this.lastHeardMs = this.server.nowMs;
    this.server.stats.masterInputBytes += bytes.length;
  }

  /** After each command. Its own replicas get the very same bytes, so one offset holds down a chain. */
  applied({ connection, transaction, db }: Client): void {
    if (transaction || !connection) return;
    const { history } = this.server.replication;
    const count = this.unapplied.length - connection.parser.buffered;
    history.append(this.unapplied.slice(0, count));
    history.db = db.id;
    this.unapplied = this.unapplied.slice(count);
  }

  acknowledge(): void {
    const { offset, canResume } = this.server.replication;
    if (!canResume) return;
    this.client?.connection?.sendBytes(encodeCommand(["REPLCONF", "ACK", `${offset}`]));
  }

  /** Once a second. Redis: replicationCron. */
  tend(): void {
    const { config, replication } = this.server;
    const isSilent = replication.secondsSince(this.lastHeardMs) > config["repl-timeout"];
    if (this.state === "connect") {
      this.connect();
    } else if (!isSilent) {
      this.acknowledge();
    } else if (this.client) {
      this.server.log("warning", "MASTER timeout: no data nor PING received...");
      this.client.close();
    } else if (this.state === "sync") {
      this.retry("Timeout receiving bulk data from MASTER...");
    } else {
      this.retry("Timeout connecting to the MASTER...");
    }
  }
}
