import { type Bytes, fromArray } from "../../common/bytes";
import { ipOf } from "../../common/host-and-port";
import type { Connection } from "../loop/connection";
import type { Client } from "../server/client";
import type { Backlog } from "./backlog";
import type { Gap } from "./history";
import type { Snapshot } from "./snapshot";

/** More than one write call takes, so that the socket's next turn always comes. */
const WINDOW_BYTES = 128 * 1024;

/** What a client says of itself with REPLCONF before it asks for data. */
export class Introduction {
  ip: Bytes | undefined = undefined;
  port = 0;
  readonly capabilities = new Set<Bytes>();
  snapshotOnly = false;
  /** With `rdb-filter-only`: whether functions are wanted. Keys are not. */
  onlyFunctions: boolean | undefined = undefined;
}

export interface SyncRequest {
  readonly id: Bytes;
  readonly next: number;
  readonly missedBytes: number;
  /** Why it could not be granted from the backlog. */
  readonly gap: Gap | undefined;
}

/** A replica as its master sees it. */
export class Replica {
  state: "awaiting-fork" | "awaiting-snapshot" | "receiving" | "online" = "awaiting-fork";
  /** How much of the stream it has been given, or its snapshot holds. */
  position: number | undefined = undefined;
  ackedOffset = 0;
  ackedAtMs: number;
  snapshot: Snapshot | undefined = undefined;
  snapshotBytesSent = 0;
  /** A streamed snapshot ends in a mark, which is only seen if nothing follows it at once. */
  awaitsFirstAck = false;
  readonly askedAtMs: number;
  private nextChunk = 0;

  constructor(
    private readonly connection: Connection,
    readonly introduction: Introduction,
    /** Undefined for the old SYNC, whose sender acknowledges nothing. */
    readonly request: SyncRequest | undefined,
  ) {
    this.askedAtMs = this.ackedAtMs = this.client.server.nowMs;
  }

  get client(): Client {
    return this.connection.client;
  }

  get ip(): Bytes {
    return this.introduction.ip ?? ipOf(this.connection.socket.peerAddress);
  }

  get port(): number {
    return this.introduction.port;
  }

  get name(): string {
    return `${this.ip}:${this.port || "<unknown-replica-port>"}`;
  }

  /** The writes that wait for it, which is what its output limit counts. */
  get owedBytes(): number {
    const { offset } = this.client.server.replication;
    const buffered = this.state === "online" ? this.connection.unsentBytes : 0;
    return offset - (this.position ?? offset) + buffered;
  }

  get hasWholeSnapshot(): boolean {
    return this.nextChunk === this.snapshot?.chunks.length;
  }

  send(bytes: Bytes): void {
    this.connection.sendBytes(bytes);
  }

  drop(): void {
    this.connection.closeSoon();
  }

  /** Tops the connection's buffer up, so that a slow replica holds no copy of what it is owed. */
  pump(backlog: Backlog): void {
    const { connection, snapshot } = this;
    while (snapshot && this.hasRoom && snapshot.isReady(this.nextChunk)) {
      if (this.nextChunk === 0) this.send(snapshot.header);
      const chunk = snapshot.chunks[this.nextChunk++];
      this.snapshotBytesSent += chunk.length;
      this.send(fromArray(chunk));
      if (this.hasWholeSnapshot) this.send(snapshot.endMark);
    }
    if (this.state === "online" && !this.awaitsFirstAck) {
      while (this.position !== undefined && this.position < backlog.end && this.hasRoom) {
        const bytes = backlog.read(this.position);
        this.position += bytes.length;
        this.send(bytes);
      }
    }
    this.client.server.outputLimits.enforce(connection);
  }

  private get hasRoom(): boolean {
    return this.connection.unsentBytes < WINDOW_BYTES && !this.connection.closing;
  }
}
