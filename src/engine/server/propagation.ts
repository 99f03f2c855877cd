import type { Argv } from "../commands/definition";
import type { Client } from "./client";

/** A consumer of the server's writes, such as an append-only file or a replica. */
export type WriteSink = (db: number, argv: Argv) => void;

/** For `Client.propagateAs`, when a command has added its effects itself. */
export const NOT_PROPAGATED: Argv = [];

/**
 * Collects the writes that one command caused, lazy expiry included, and releases them together. Two
 * or more are wrapped in MULTI and EXEC so that they apply as one. Redis: alsoPropagate, server.c.
 */
export class Propagation {
  readonly sinks = new Set<WriteSink>();
  private readonly pending: { readonly db: number; readonly argv: Argv }[] = [];

  /** After replaying a file, whose commands are already where they should be. */
  discard(): void {
    this.pending.length = 0;
  }

  add(db: number, argv: Argv): void {
    if (this.sinks.size > 0) this.pending.push({ db, argv });
  }

  /** Adds what a command asked to have propagated, or else `asTyped`. */
  addCommand(client: Client, asTyped: Argv | undefined): void {
    const argv = client.propagateAs ?? asTyped;
    client.propagateAs = undefined;
    if (argv && argv !== NOT_PROPAGATED) this.add(client.db.id, argv);
  }

  flush(atomically = true): void {
    if (this.pending.length === 0) return;
    const writes = this.pending.splice(0);
    if (atomically && writes.length > 1) {
      writes.unshift({ db: writes[0].db, argv: ["MULTI"] });
      writes.push({ db: writes[writes.length - 1].db, argv: ["EXEC"] });
    }
    for (const sink of this.sinks) for (const { db, argv } of writes) sink(db, argv);
  }
}
