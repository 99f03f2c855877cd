import type { Argv } from "../commands/definition";
import type { Client } from "./client";

/** A consumer of the server's writes, such as an append-only file or a replica. */
export type WriteSink = (db: number, argv: Argv) => void;

/** Bits, as `redis.set_repl` takes them. */
export const Target = { Aof: 1, Replicas: 2, All: 3 } as const;

interface Write {
  readonly db: number;
  readonly argv: Argv;
  readonly targets: number;
}

/** For `Client.propagateAs`, when a command has added its effects itself. */
export const NOT_PROPAGATED: Argv = [];

/**
 * Collects the writes that one command caused, lazy expiry included, and releases them together. Two
 * or more are wrapped in MULTI and EXEC so that they apply as one. Redis: alsoPropagate, server.c.
 */
export class Propagation {
  readonly sinks = new Set<WriteSink>();
  private readonly pending: Write[] = [];
  private replicaSink: WriteSink | undefined = undefined;

  setReplicaSink(sink: WriteSink | undefined): void {
    if (this.replicaSink) this.sinks.delete(this.replicaSink);
    if (sink) this.sinks.add(sink);
    this.replicaSink = sink;
  }

  /** After replaying a file, whose commands are already where they should be. */
  discard(): void {
    this.pending.length = 0;
  }

  add(db: number, argv: Argv, targets: number = Target.All): void {
    if (this.sinks.size > 0 && targets !== 0) this.pending.push({ db, argv, targets });
  }

  /** Adds what a command asked to have propagated, or else `asTyped`. */
  addCommand(client: Client, asTyped: Argv | undefined, targets?: number): void {
    const argv = client.propagateAs ?? asTyped;
    client.propagateAs = undefined;
    if (argv && argv !== NOT_PROPAGATED) this.add(client.db.id, argv, targets);
  }

  flush(atomically = true): void {
    if (this.pending.length === 0) return;
    const writes = this.pending.splice(0);
    if (atomically && writes.length > 1) {
      writes.unshift({ db: writes[0].db, argv: ["MULTI"], targets: Target.All });
      writes.push({ db: writes[writes.length - 1].db, argv: ["EXEC"], targets: Target.All });
    }
    for (const sink of this.sinks) {
      const target = sink === this.replicaSink ? Target.Replicas : Target.Aof;
      for (const { db, argv, targets } of writes) if (targets & target) sink(db, argv);
    }
  }
}
