import { type Bytes, lowerCase } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { Value } from "../keyspace/value";
import type { Server } from "../server/server";
import { type Meter, Work } from "../work";

/** Up to this, handing a value to the background thread costs more than freeing it. */
const LAZY_FREE_THRESHOLD = 64;

export interface FreeJob {
  /** One for a value, or the keys of a whole database. */
  readonly objects: number;
  readonly bytes: number;
  readonly startsAt: Nanos;
  readonly doneAt: Nanos;
}

/**
 * Freeing a million elements is a million calls to the allocator. Once a value is out of the keyspace
 * nobody else can reach it, so a background thread can make those calls with no lock, while the main
 * thread serves on. The price is that the memory comes back later. Redis: lazyfree.c, bio.c.
 */
export class LazyFree {
  /** In the order in which the thread takes them. */
  readonly jobs: FreeJob[] = [];
  pendingObjects = 0;
  pendingBytes = 0;

  constructor(private readonly server: Server) {}

  /** Frees a value that has left the keyspace. Redis: freeObjAsync. */
  release(value: Value, lazily: boolean): void {
    const effort = value.freeEffort;
    if (lazily && effort > LAZY_FREE_THRESHOLD) this.handOverBlocks(1, value.bytes, effort);
    else chargeFreeing(this.server.environment.meter, effort);
  }

  /** The same for a table of scripts or of functions. Redis: freeLuaScriptsAsync. */
  releaseTable(entries: number, bytes: number, lazily: boolean): void {
    if (lazily && entries > LAZY_FREE_THRESHOLD) this.handOverBlocks(entries, bytes, entries);
    else chargeFreeing(this.server.environment.meter, entries);
  }

  /** Whatever `free` charges is the thread's time, not the caller's. It returns the bytes it frees. */
  handOver(objects: number, free: () => number): void {
    const { clock, environment } = this.server;
    const { meter } = environment;
    meter.charge(Work.Allocation);
    const before = meter.time;
    const bytes = free();
    const duration = Math.ceil(meter.time - before);
    meter.time = before;
    const startsAt = Math.max(clock.nanos(), this.jobs.at(-1)?.doneAt ?? 0);
    this.jobs.push({ objects, bytes, startsAt, doneAt: startsAt + duration });
    this.pendingObjects += objects;
    this.pendingBytes += bytes;
  }

  /** Takes note of the jobs that the thread has finished by now. */
  collect(): void {
    const { jobs, server } = this;
    if (jobs.length === 0) return;
    const now = server.clock.nanos();
    const unfinished = jobs.findIndex(({ doneAt }) => doneAt > now);
    for (const { objects, bytes } of jobs.splice(0, unfinished < 0 ? jobs.length : unfinished)) {
      this.pendingObjects -= objects;
      this.pendingBytes -= bytes;
      server.stats.lazilyFreed += objects;
    }
  }

  /** Holds up the main thread until a job ends or the deadline comes, and says whether one ended. */
  awaitNextJob(deadline: Nanos): boolean {
    const { jobs, server } = this;
    const waiting = jobs.length;
    if (waiting === 0) return false;
    const delay = Math.min(jobs[0].doneAt, deadline) - server.clock.nanos();
    server.environment.meter.time += Math.max(0, delay);
    this.collect();
    return jobs.length < waiting;
  }

  private handOverBlocks(objects: number, bytes: number, effort: number): void {
    this.handOver(objects, () => {
      chargeFreeing(this.server.environment.meter, effort);
      return bytes;
    });
  }
}

/** `option` is a flush's ASYNC or SYNC, if it was given one. */
export function isLazyFlush({ config }: Server, option: Bytes | undefined): boolean {
  return option === undefined ? config["lazyfree-lazy-user-flush"] : lowerCase(option) === "async";
}

function chargeFreeing(meter: Meter, effort: number): void {
  meter.charge(Work.Free, 2 * effort);
  if (effort > 1) meter.chargeEntries(effort, effort);
}
