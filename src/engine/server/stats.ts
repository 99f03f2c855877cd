import type { Bytes } from "../../common/bytes";
import { type Nanos, SECOND } from "../../common/time";

const RATE_SAMPLES = 16;
const MAX_ERROR_CODE_BYTES = 32;

/** A counter's rate per second, averaged over the last sixteen cron ticks. */
export class Rate {
  private readonly samples = new Array<number>(RATE_SAMPLES).fill(0);
  private taken = 0;
  private lastTime: Nanos | undefined;
  private lastCount = 0;

  get perSecond(): number {
    return this.samples.reduce((sum, sample) => sum + sample) / RATE_SAMPLES;
  }

  sample(count: number, now: Nanos): void {
    const elapsed = now - (this.lastTime ?? now);
    this.samples[this.taken++ % RATE_SAMPLES] =
      elapsed && ((count - this.lastCount) * SECOND) / elapsed;
    this.lastTime = now;
    this.lastCount = count;
  }
}

/** The counters behind INFO. CONFIG RESETSTAT replaces the whole object. */
export class Stats {
  connections = 0;
  rejectedConnections = 0;
  commands = 0;
  inputBytes = 0;
  outputBytes = 0;
  replicaOutputBytes = 0;
  masterInputBytes = 0;
  reads = 0;
  writes = 0;
  threadedReads = 0;
  threadedWrites = 0;
  keyspaceHits = 0;
  keyspaceMisses = 0;
  expiredKeys = 0;
  expiryTimeCapsReached = 0;
  expiryNanos: Nanos = 0;
  evictedKeys = 0;
  evictedClients = 0;
  /** Time spent over `maxmemory`: the spells that have ended, and the start of the present one. */
  overMaxmemoryNanos: Nanos = 0;
  overMaxmemorySince: Nanos | undefined = undefined;
  lazilyFreed = 0;
  snapshots = 0;
  rewrites = 0;
  delayedSyncs = 0;
  forks = 0;
  latestFork: Nanos = 0;
  fullSyncs = 0;
  partialSyncs = 0;
  refusedPartialSyncs = 0;
  unexpectedErrors = 0;
  errorReplies = 0;
  readonly errorsByCode = new Map<Bytes, number>();
  readonly commandRate = new Rate();
  readonly inputRate = new Rate();
  readonly outputRate = new Rate();
  readonly replicaOutputRate = new Rate();
  readonly masterInputRate = new Rate();

  countError(text: Bytes): void {
    const end = text.slice(0, MAX_ERROR_CODE_BYTES).indexOf(" ");
    const code = end < 0 ? "ERR" : text.slice(0, end);
    this.errorReplies++;
    this.errorsByCode.set(code, (this.errorsByCode.get(code) ?? 0) + 1);
  }

  sampleRates(now: Nanos): void {
    this.commandRate.sample(this.commands, now);
    this.inputRate.sample(this.inputBytes, now);
    this.outputRate.sample(this.outputBytes, now);
    this.replicaOutputRate.sample(this.replicaOutputBytes, now);
    this.masterInputRate.sample(this.masterInputBytes, now);
  }
}
