import type { Nanos } from "../common/time";
import type { Fork } from "../engine/persistence/fork";
import type { DiskActivity } from "./disk";

/** The steps of a rewrite, in order. A snapshot takes only `fork` to `rename`, and SAVE no fork. */
export const SAVE_STEPS = [
  "increment",
  "fork",
  "write",
  "sync",
  "rename",
  "manifest",
  "delete",
] as const;

export type SaveStep = (typeof SAVE_STEPS)[number];

export interface SavePlan {
  readonly kind: "save" | "bgsave" | "rewrite";
  readonly temporaryPath: string;
  readonly totalBytes: number;
  /** The server's count of changes when the data was captured. */
  readonly dirty: number;
  readonly fork?: Fork;
}

/** How far one snapshot or rewrite has come, as told by what it does to the disk. */
export class SaveProgress {
  /** The process's clock runs ahead, so these times may lie in the future. */
  readonly starts = new Map<SaveStep, Nanos>();
  end: Nanos = Infinity;
  /** A rewrite then waits for cron to notice that the child has gone. */
  childEnd: Nanos = Infinity;
  interrupted = false;
  writtenBytes = 0;

  constructor(
    readonly plan: SavePlan,
    now: Nanos,
  ) {
    const { kind, fork } = plan;
    if (kind === "rewrite") this.starts.set("increment", now);
    if (fork) this.starts.set("fork", fork.startedAt);
    this.starts.set("write", fork ? fork.startedAt + fork.pause : now);
  }

  /** The step under way, or the one at which it ended. */
  stepAt(now: Nanos): SaveStep {
    const time = Math.min(now, this.end);
    const begun = [...this.starts].filter(([, start], index) => index === 0 || start <= time);
    return begun[begun.length - 1][0];
  }

  interrupt(now: Nanos): void {
    if (this.end <= now) return;
    this.end = now;
    this.interrupted = true;
  }

  follow({ kind, by, path, to, bytes, start, end }: DiskActivity): void {
    const { starts, plan } = this;
    if (this.end < start || this.interrupted) return;
    if (path === plan.temporaryPath) {
      if (kind === "append") this.writtenBytes += bytes;
      if (kind === "sync" && by !== "kernel") starts.set("sync", start).set("rename", end);
    } else if (!starts.has("rename")) {
      return;
    } else if (plan.kind !== "rewrite") {
      const isFolderSync = kind === "sync" && bytes === 0 && by === (plan.fork ? "child" : "main");
      if (isFolderSync) this.end = Math.min(this.end, end);
    } else if (kind === "sync" && by === "child") {
      this.childEnd = end;
    } else if (kind === "rename" && path === plan.fork?.job.path) {
      starts.set("manifest", end);
    } else if (to?.endsWith(".manifest") && !starts.has("delete")) {
      starts.set("delete", end);
    }
  }
}
