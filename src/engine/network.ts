import type { Bytes } from "../common/bytes";

/**
 * Calls to another server, during which this whole process waits, as Redis does in MIGRATE. A
 * timeout bounds each silence, not the whole call. Redis: syncio.c.
 */
export interface Network {
  /** Connections that are being kept open for the next call. */
  readonly keptConnections: number;
  /** Undefined if the server cannot be reached. */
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
