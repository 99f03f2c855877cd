import type { Bytes } from "../common/bytes";
import type { Socket, Transport } from "./loop/sockets";
import type { PeerProtocol } from "./trace";

/** The way to other servers. */
export interface Network {
  /** Starts to connect. Later the host calls `socket.drained` if it has, or else `socket.hangUp`. */
  dial(host: Bytes, port: number, socket: Socket, protocol: PeerProtocol): Transport;
  /** Connections that are being kept open for the next call. */
  readonly keptConnections: number;
  /**
   * For calls during which this whole process waits, as Redis does in MIGRATE. A timeout bounds each
   * silence, not the whole call. Undefined if the server cannot be reached. Redis: syncio.c.
   */
  connect(host: Bytes, port: number, timeoutMs: number): Peer | undefined;
}

/** One connection: if it breaks, every later exchange fails. */
export interface Peer {
  /** Sends commands whose replies are one line each. */
  exchange(request: Bytes, lineCount: number): Exchange;
}

export interface Exchange {
  /** The whole lines that came back, without their endings. */
  readonly lines: readonly Bytes[];
  readonly failedWhile?: "writing" | "reading";
  readonly timedOut?: boolean;
}
