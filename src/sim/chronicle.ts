import type { Nanos } from "../common/time";
import type { Fork } from "../engine/persistence/fork";
import type { DiskActivity } from "./disk";
import type { RedisProcess } from "./process";
import { SaveProgress } from "./save-progress";

const SNAPSHOT_IN_THE_MAKING = /^temp-\d+\.rdb$/;

/** The two faults that end a process, and can lose its writes. */
export type Crash = "kill" | "power";

/** `failing` comes just before a fault, while what it will destroy can still be seen. */
export type News =
  | DiskActivity
  | { readonly kind: "failing" | "failed"; readonly fault: Crash }
  | { readonly kind: "forked" | "started" };

export interface Start {
  readonly at: Nanos;
  readonly loadTime: Nanos;
  /** The half command that was cut from the end of the AOF. */
  readonly tornBytes: number;
}

/** The latest things that a process has done with its disk. It only watches, for scenarios and panels. */
export class Chronicle {
  readonly listeners: ((news: News) => void)[] = [];
  save: SaveProgress | undefined = undefined;
  start: Start = { at: 0, loadTime: 0, tornBytes: 0 };
  private fork: Fork | undefined = undefined;

  constructor(private readonly redis: RedisProcess) {}

  private get now(): Nanos {
    return this.redis.sim.scheduler.now;
  }

  noteStep(): void {
    const { server, time } = this.redis;
    const { fork, snapshots } = server.persistence;
    if (fork === this.fork) return;
    if (this.fork?.child.state === "failed") this.save?.interrupt(this.now);
    else if (this.save?.plan.kind === "rewrite" && !this.save.interrupted) this.save.end = time;
    this.fork = fork;
    if (!fork) return;
    const { purpose, job, totalBytes } = fork;
    const kind = purpose === "snapshot" ? "bgsave" : "rewrite";
    const { temporaryPath } = job;
    const dirty = snapshots.dirtyAtFork;
    this.save = new SaveProgress({ kind, temporaryPath, totalBytes, dirty, fork }, this.now);
    this.tell({ kind: "forked" });
  }

  noteActivity(activity: DiskActivity): void {
    const { kind, by, path, start } = activity;
    if (kind === "create" && by === "main" && SNAPSHOT_IN_THE_MAKING.test(path)) {
      const { server, disk } = this.redis;
      // The process is ahead of the scheduler, and already sees the finished file.
      const totalBytes = disk.size(server.persistence.snapshots.path) ?? 0;
      const plan = { kind: "save", temporaryPath: path, totalBytes, dirty: server.dirty } as const;
      this.save = new SaveProgress(plan, start);
    }
    this.save?.follow(activity);
    this.tell(activity);
  }

  noteFault(fault: Crash, strike: () => void): void {
    this.tell({ kind: "failing", fault });
    strike();
    this.save?.interrupt(this.now);
    this.tell({ kind: "failed", fault });
  }

  noteStart(): void {
    const { disk, server, time } = this.redis;
    const path = server.persistence.aof.log.path ?? "";
    const found = disk.cache.files.get(path)?.size ?? 0;
    const tornBytes = Math.max(0, found - (disk.size(path) ?? 0));
    this.start = { at: this.now, loadTime: time - this.now, tornBytes };
    this.fork = undefined;
    this.tell({ kind: "started" });
  }

  private tell(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}
