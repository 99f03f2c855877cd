import type { Argv } from "../commands/definition";
import { Value } from "../keyspace/value";
import type { Wait } from "./blocking";
import type { Client } from "./client";
import type { Server } from "./server";

/** A client whose command is held back waits like a blocked one, but on no key. */
export const POSTPONED: Wait = { keys: [], type: Value, deadline: Infinity, serve: () => null };

/**
 * CLIENT PAUSE keeps the data still, so that a replica can catch up before a failover. Commands are
 * put off, not refused, and no key is removed by expiry. Redis: pauseClients, networking.c.
 */
export class Pause {
  mode: "off" | "write" | "all" = "off";
  /** Lags `mode`, so that the rest of a transaction that starts a pause runs as usual. */
  holdsLazyExpiry = false;
  private untilMs = 0;
  private readonly postponed = new Map<Client, Argv>();

  constructor(private readonly server: Server) {}

  /** A second pause can only widen or lengthen the first. */
  begin(mode: "write" | "all", untilMs: number): void {
    if (this.mode !== "all") this.mode = mode;
    this.untilMs = Math.max(this.untilMs, untilMs);
  }

  /** Says whether the command has been put off. */
  postpones(client: Client, argv: Argv, mayReplicate: boolean): boolean {
    this.endIfDue();
    this.holdsLazyExpiry = this.mode !== "off";
    if (this.mode === "off" || (this.mode === "write" && !mayReplicate)) return false;
    this.postponed.set(client, argv);
    this.server.blocking.block(client, POSTPONED);
    return true;
  }

  endIfDue(): void {
    if (this.mode !== "off" && this.server.refreshTime() > this.untilMs) this.end();
  }

  end(): void {
    this.mode = "off";
    this.holdsLazyExpiry = false;
    this.untilMs = 0;
    for (const [client, argv] of this.postponed) {
      if (client.wait !== POSTPONED || !client.connection) continue;
      this.server.blocking.cancel(client);
      client.connection.command = [...argv];
      client.connection.resume();
    }
    this.postponed.clear();
  }
}
