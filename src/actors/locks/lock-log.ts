import type { Nanos } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import { LOCK } from "./job";
import { holdsOf, type LockKey, peekKey } from "./lock-key";
import { REMEMBERED, Track } from "./track";
import type { Sale, Worker, WorkerNews } from "./worker";

/** These show as a change of state, or, for a refusal, are read from the key for every strategy. */
const UNMARKED: readonly WorkerNews["kind"][] = ["moved", "granted", "denied", "released"];

export interface Doing {
  /** `exposed` works on in the belief that it has the lock, which Redis no longer grants it. */
  readonly phase: "waiting" | "holding" | "exposed" | "down";
  readonly holds?: number;
  readonly sale?: Sale;
}

export interface Lease {
  /** The workers that the key names, though their processes may since have died. */
  readonly owners: readonly number[];
  readonly deadline: Nanos;
}

export type LockMark = WorkerNews & { readonly time: Nanos; readonly worker: number };

export interface Lane {
  readonly worker: Worker;
  readonly doing: Track<Doing>;
  readonly paused: Track<true>;
}

/** Sets what each worker believes beside what Redis holds. It only watches. */
export class LockLog {
  readonly lanes: Lane[] = [];
  readonly leases = new Track<Lease>();
  /** The workers inside, while they should not all be. */
  readonly overlaps = new Track<readonly number[]>();
  readonly marks: LockMark[] = [];
  readonly seen = new Map<WorkerNews["kind"], number>();
  overlapCount = 0;
  overlapTime: Nanos = 0;
  private lookedAt: Nanos = 0;

  /** `process` is the master, which a failover changes. */
  constructor(public process: RedisProcess) {}

  get key(): LockKey | undefined {
    return peekKey(this.process, LOCK);
  }

  /** The key never expires, and names no process that is alive to delete it. */
  get deadlocked(): boolean {
    const { key } = this;
    const canRelease = ({ worker }: Lane): boolean =>
      worker.runtime.state !== "dead" && holdsOf(key, worker.id) > 0;
    return key?.deadline === Infinity && !this.lanes.some(canRelease);
  }

  add(worker: Worker): void {
    this.lanes.push({ worker, doing: new Track(), paused: new Track() });
  }

  note(worker: Worker, news: WorkerNews): void {
    const { marks } = this;
    const time = this.process.sim.scheduler.now;
    this.look();
    if (news.kind === "answered") {
      if (worker.stage !== "asking" || holdsOf(this.key, worker.id) > 0) return;
      news = { kind: "denied" };
    } else if (UNMARKED.includes(news.kind)) return;
    this.seen.set(news.kind, (this.seen.get(news.kind) ?? 0) + 1);
    marks.push({ ...news, time, worker: this.lanes.findIndex((lane) => lane.worker === worker) });
    while (marks[0].time < time - REMEMBERED) marks.shift();
  }

  look(): void {
    const { key, lanes, overlaps } = this;
    const { now } = this.process.sim.scheduler;
    const where = (test: (worker: Worker) => boolean): number[] =>
      lanes.flatMap(({ worker }, index) => (test(worker) ? [index] : []));

    const owners = where(({ name }) => holdsOf(key, `${name}-`) > 0);
    this.leases.set(now, key && { owners, deadline: key.deadline });
    for (const { worker, doing, paused } of lanes) {
      doing.set(now, describe(worker, key));
      paused.set(now, worker.runtime.state === "paused" || undefined);
    }

    const inside = where(({ stage }) => stage === "inside");
    const clash = inside.length > 1 && inside.some((index) => !lanes[index].worker.onlyReads);
    if (overlaps.state) this.overlapTime += now - this.lookedAt;
    else if (clash) this.overlapCount++;
    overlaps.set(now, clash ? inside : undefined);
    this.lookedAt = now;
  }
}

function describe({ runtime, stage, id, sale }: Worker, key?: LockKey): Doing | undefined {
  if (runtime.state === "dead") return { phase: "down" };
  if (stage !== "inside") return stage === "asking" ? { phase: "waiting" } : undefined;
  const holds = holdsOf(key, id);
  return { phase: holds > 0 ? "holding" : "exposed", holds, sale };
}
