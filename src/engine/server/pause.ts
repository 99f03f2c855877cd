import type { Argv } from "../commands/definition";
import { Value } from "../keyspace/value";
import type { Wait } from "./blocking";
import type { Client } from "./client";
import type { Server } from "./server";

/** A client whose command is held back waits like a blocked one, but on no key. */
export const POSTPONED: Wait = { keys: [], type: Value, deadline: Infinity, serve: () => null };

/** Each can begin and end a pause without disturbing the others'. */
type Purpose = "client" | "failover" | "shutdown";

/**
 * CLIENT PAUSE keeps the data still, so that a replica can catch up before a failover. Commands are
 * put off, not refused, and no key is removed by expiry. Redis: pauseClients, networking.c.
 */
export class Pause {
  mode: "off" | "write" | "all" = "off";
  /** Lags `mode`, so that the rest of a transaction that starts a pause runs as usual. */
  holdsLazyExpiry = false;
  private readonly pauses = new Map<Purpose, { all: boolean; untilMs: number }>();
  private readonly postponed = new Map<Client, Argv>();

  constructor(private readonly server: Server) {}

  /** A second pause can only widen or lengthen the first. */
  begin(mode: "write" | "all", untilMs: number, purpose: Purpose = "client"): void {
    const earlier = this.pauses.get(purpose);
    this.pauses.set(purpose, {
      all: mode === "all" || earlier?.all === true,
      untilMs: Math.max(untilMs, earlier?.untilMs ?? 0),
    });
    if (this.mode !== "all") this.mode = mode;
  }

  isFor(purpose: Purpose): boolean {
    return this.pauses.has(purpose);
  }

  /** Says whether the command has been put off. */
  postpones(client: Client, argv: Argv, mayReplicate: boolean): boolean {
    this.endIfDue();
    this.holdsLazyExpiry = this.mode !== "off";
    if (this.mode === "off" || (this.mode === "write" && !mayReplicate)) return false;
    return this.hold(client, argv);
  }

  /** Until `release`. */
  hold(client: Client, argv: Argv): true {
    this.postponed.set(client, argv);
    this.server.blocking.block(client, POSTPONED);
    return true;
  }

  endIfDue(): void {
    if (this.mode === "off") return;
    const now = this.server.refreshTime();
    for (const [purpose, { untilMs }] of this.pauses) if (now > untilMs) this.end(purpose);
  }

  end(purpose: Purpose = "client"): void {
    if (!this.pauses.delete(purpose)) return;
    const rest = [...this.pauses.values()];
    this.mode = rest.some(({ all }) => all) ? "all" : rest.length > 0 ? "write" : "off";
    this.holdsLazyExpiry &&= this.mode !== "off";
    this.release();
  }

  /** The commands that were put off are tried again. */
  release(): void {
    for (const [client, argv] of this.postponed) {
      if (client.wait !== POSTPONED || !client.connection) continue;
      this.server.blocking.cancel(client);
      client.connection.command = [...argv];
      client.connection.resume();
    }
    this.postponed.clear();
  }
}
