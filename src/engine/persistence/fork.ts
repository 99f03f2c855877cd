import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { Server } from "../server/server";
import { Work } from "../work";
import type { Child, ChildJob } from "./disk";

export const PAGE_BYTES = 4096;

/**
 * A child process that saves the data as it was at the fork. It starts out sharing every page with
 * its parent, so forking copies only the page table, and a page is copied when the parent first
 * writes to it. Here keys are hashed to pages. Redis: redisFork, server.c.
 */
export class Fork {
  readonly child: Child;
  readonly startedAt: Nanos;
  /** How long the main thread stood still. */
  readonly pause: Nanos;
  readonly pages: number;
  readonly copiedPages = new Set<number>();
  readonly totalBytes: number;
  readonly totalKeys: number;

  constructor(
    private readonly server: Server,
    readonly purpose: "snapshot" | "rewrite",
    readonly processId: number,
    readonly job: ChildJob,
    /** For a child that writes to sockets, and leaves the disk alone. */
    readonly stream?: (job: ChildJob) => Child,
  ) {
    const { clock, environment, host, memory, stats } = server;
    this.startedAt = clock.nanos();
    this.pages = Math.ceil(memory.usedBytes / PAGE_BYTES);
    this.totalBytes = job.chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    this.totalKeys = server.keyCount;
    environment.meter.charge(Work.Fork);
    environment.meter.charge(Work.PageTableEntry, this.pages);
    this.child = stream?.(job) ?? host.disk.fork(job);
    stats.latestFork = this.pause = clock.nanos() - this.startedAt;
    stats.forks++;
    server.latency.record("fork", this.pause);
  }

  get copiedBytes(): number {
    return this.copiedPages.size * PAGE_BYTES;
  }

  get seconds(): number {
    return Math.floor((this.server.clock.nanos() - this.startedAt) / 1e9);
  }

  touch(key: Bytes): void {
    if (this.child.state !== "running") return;
    const { hash, meter } = this.server.environment;
    const page = hash.of(key) % this.pages;
    if (!this.copiedPages.has(page)) meter.charge(Work.PageCopy);
    this.copiedPages.add(page);
  }
}
