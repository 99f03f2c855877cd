import type { GroupedDefinition } from "../commands/definition";
import type { Server } from "./server";

/** Sentinel or Cluster. Whoever starts a server hands it the code, so that a lone server carries none. */
export interface Mode {
  readonly name: "cluster" | "sentinel";
  /** For INFO. */
  readonly busConnections?: number;
  /** The server's whole command table, given the standalone one. */
  commands?(standalone: readonly GroupedDefinition[]): readonly GroupedDefinition[];
  /** Before the data is loaded. To refuse to start, it calls `server.abort`. */
  start?(): void;
  /** After the data is loaded. */
  loaded?(): void;
  /** On every tick of serverCron. */
  cron(): void;
  beforeSleep?(): void;
}

/** Runs inside the server's constructor, when only `host`, `config`, `clock` and `peers` may be used. */
export type ModeFactory = (server: Server) => Mode;
