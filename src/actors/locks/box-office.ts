import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep, spawn } from "../actor";
import type { LatencyRecorder } from "../latency-recorder";
import type { Job, Strategy } from "./job";
import { holdsOf } from "./lock-key";
import { LockLog } from "./lock-log";
import { Seats } from "./seats";
import { Worker, type WorkerNews, type Workplace } from "./worker";

const NAMES = "ABCD";
const ARRIVAL_GAP = 3 * SECOND;
/** An expiry or a command from the console is no worker's news, so the key is looked at this often. */
const LOOK_INTERVAL = 100 * MILLISECOND;

/** One way of taking turns. */
export interface Method {
  readonly sell: Strategy;
  /** With this, only the first worker sells, and the others read. */
  readonly read?: Strategy;
  /** The Lua that it sends, by what each script is for. */
  readonly scripts: Readonly<Record<string, Bytes>>;
}

/** Workers on separate machines that sell seats from one store, and take turns by a lock in Redis. */
export class BoxOffice implements Workplace {
  readonly seats = new Seats();
  readonly log: LockLog;
  /** Told once, when Redis first grants the lock, before the worker's code has seen the reply. */
  onFirstGrant: ((worker: Worker) => void) | undefined = undefined;

  constructor(
    process: RedisProcess,
    readonly method: Method,
    readonly knobs: Job["knobs"],
    readonly use: Job["use"],
    readonly recorder: LatencyRecorder,
  ) {
    this.log = new LockLog(process);
  }

  get process(): RedisProcess {
    return this.log.process;
  }

  /** Those at work, starting with any that Redis agrees has the lock. */
  get holders(): Worker[] {
    return ["holding", "exposed"].flatMap((phase) =>
      this.log.lanes.flatMap(({ worker, doing }) => (doing.state?.phase === phase ? [worker] : [])),
    );
  }

  open(workers: number): void {
    const { sell, read } = this.method;
    for (let index = 0; index < workers; index++) {
      const reading = index > 0 ? read : undefined;
      const worker = new Worker(this, NAMES[index], reading ?? sell, reading !== undefined);
      this.log.add(worker);
      worker.boot((index + 0.5) * ARRIVAL_GAP);
    }
    spawn(this.keepLooking());
  }

  crashHolder(): void {
    this.holders.at(0)?.crash();
  }

  pauseHolder(duration: Nanos): void {
    this.holders.find(({ runtime }) => runtime.state === "running")?.pause(duration);
  }

  hear(worker: Worker, news: WorkerNews): void {
    const { log, onFirstGrant } = this;
    log.note(worker, news);
    if (!onFirstGrant || holdsOf(log.key, worker.id) === 0) return;
    this.onFirstGrant = undefined;
    onFirstGrant(worker);
  }

  private *keepLooking(): Actor {
    for (;;) {
      yield sleep(this.process.sim.scheduler, LOOK_INTERVAL);
      this.log.look();
    }
  }
}
