import type { Argv, GroupedDefinition } from "../commands/definition";
import type { ScriptRun } from "../scripting/run";
import type { Client } from "./client";
import type { Command } from "./command-table";
import type { Server } from "./server";

/** Sentinel or Cluster. Whoever starts a server hands it the code, so that a lone server carries none. */
export interface Mode {
  readonly name: "cluster" | "sentinel";
  /** For INFO. */
  readonly busConnections?: number;
  /** In place of the `hz` setting. */
  readonly hz?: number;
  /** The server's whole command table, given the standalone one. */
  commands?(standalone: readonly GroupedDefinition[]): readonly GroupedDefinition[];
  /** Says why a command's keys cannot be used on this server. */
  readonly router?: {
    route(client: Client, command: Command, argv: Argv): string | undefined;
    routeInScript(run: ScriptRun, command: Command, argv: Argv): string | undefined;
  };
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
