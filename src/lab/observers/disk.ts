import { type Nanos, SECOND } from "../../common/time";
import { aofRecords } from "../../engine/inspect/aof-records";
import type { MemoryFile } from "../../engine/persistence/file-system";
import type { StepEvent } from "../../engine/trace";
import type { Cast } from "../../scenarios/scenario";
import type { Crash, News } from "../../sim/chronicle";
import type { DiskActivity } from "../../sim/disk";
import { ExposureGauge } from "../exposure";
import type { Observed, Observer } from "./observer";

const ENDLESS_SPAN = 40 * SECOND;
const SAMPLES_PER_SPAN = 200;
const SAMPLES_KEPT = 400;

export interface RiskSample {
  readonly time: Nanos;
  /** Answered writes that a power cut would have lost. */
  readonly writes: number;
  /** What has happened since the sample before. */
  readonly after?: "safe" | Crash;
}

export interface Outage {
  readonly fault: Crash;
  readonly at: Nanos;
  /** As the files tell it at first, and as the scenario's ledger does once the server is back. */
  readonly lostWrites: number;
  readonly restarted: boolean;
}

/** What the persistence panel shows of the past: the risk over time, and the latest crash. */
export class DiskHistory implements Observer {
  readonly cast: Pick<Cast, "redis" | "ledger">;
  readonly gauge: ExposureGauge;
  readonly span: Nanos;
  readonly samples: RiskSample[] = [];
  outage: Outage | undefined = undefined;
  /** The latest fsync of the AOF. */
  sync: DiskActivity | undefined = undefined;
  syncs = 0;
  /** Where the half command starts, in a file that ends in one. */
  readonly tears = new WeakMap<MemoryFile, number>();
  /** Where some of each file's records start, as far as the byte view has been. */
  readonly landmarks = new WeakMap<MemoryFile, Record<"rdb" | "aof", number[]>>();
  private safeAt: Nanos = Infinity;
  private nextSampleAt: Nanos = 0;
  private lostBefore = 0;
  private syncedSizes = new Map<string, number>();

  constructor({ redis, production: { cast, duration } }: Observed) {
    // A scenario's ledger counts the writes of its first server alone.
    this.cast = redis === cast.redis ? cast : { redis };
    this.span = duration === Infinity ? ENDLESS_SPAN : duration;
    this.gauge = new ExposureGauge(redis);
    redis.chronicle.listeners.push((news) => this.hear(news));
  }

  onStep({ step, start: now }: StepEvent): void {
    if (now < this.nextSampleAt || step.name !== "poll") return;
    const becameSafe = this.safeAt <= now;
    if (becameSafe) this.safeAt = Infinity;
    this.sample(becameSafe ? "safe" : undefined);
    this.nextSampleAt = now + this.span / SAMPLES_PER_SPAN;
  }

  private sample(after: RiskSample["after"]): void {
    const time = this.cast.redis.sim.scheduler.now;
    const sample = { time, writes: this.gauge.read().power.answered, after };
    if (this.samples.push(sample) > SAMPLES_KEPT) this.samples.shift();
  }

  private hear(news: News): void {
    const { redis, ledger } = this.cast;
    const { aof, snapshots } = redis.server.persistence;
    this.gauge.hear(news);
    if (news.kind === "failing") {
      this.beginOutage(news.fault);
    } else if (news.kind === "failed") {
      this.findTears();
      this.sample(news.fault);
    } else if (news.kind === "started" && redis.server.running) {
      if (this.outage?.restarted === false) {
        const lostWrites = ledger ? ledger.lostWrites - this.lostBefore : this.outage.lostWrites;
        this.outage = { ...this.outage, lostWrites, restarted: true };
      } else {
        this.outage = undefined;
      }
    } else if (news.kind === "sync" && news.path === aof.log.path) {
      this.sync = news;
      this.syncs++;
      this.safeAt = Math.min(this.safeAt, news.end);
    } else if (news.kind === "sync" && news.path === snapshots.path && aof.state !== "on") {
      this.safeAt = Math.min(this.safeAt, news.end);
    }
  }

  private beginOutage(fault: Crash): void {
    const { redis, ledger } = this.cast;
    const { cache } = redis.disk;
    // The power can fail under a process that is already dead.
    const earlier = this.outage?.restarted === false ? this.outage.lostWrites : 0;
    const lostWrites = earlier + this.gauge.read()[fault].answered;
    this.outage = { fault, at: redis.sim.scheduler.now, lostWrites, restarted: false };
    this.lostBefore = ledger?.lostWrites ?? 0;
    this.sample(undefined);
    this.safeAt = Infinity;
    if (fault === "power") this.sync = undefined;
    this.syncedSizes = new Map(
      this.gauge.paths.flatMap((path) => {
        const file = cache.files.get(path);
        return file ? [[path, this.tears.get(file) ?? file.syncedSize]] : [];
      }),
    );
  }

  private findTears(): void {
    for (const [path, syncedSize] of this.syncedSizes) {
      const file = this.cast.redis.disk.cache.files.get(path);
      if (!file) continue;
      for (const { kind, start } of aofRecords(file.content, syncedSize)) {
        if (kind === "torn") this.tears.set(file, start);
      }
    }
  }
}
