import type { Bytes } from "../../common/bytes";
import type { Random } from "../../common/random";
import { isErrorReply, type Reply } from "../../common/resp/reply";
import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import type { Scheduler } from "../../sim/scheduler";
import { type Actor, sleep, type Statement } from "../actor";
import { ConnectionPool } from "../app/connection-pool";
import { causeOf } from "../app/failure";
import { Redis } from "../app/redis";
import type { LatencyRecorder } from "../latency-recorder";
import type { Job, Strategy } from "./job";
import type { LockNews } from "./lock";
import { Redisson } from "./redisson";
import { Runtime } from "./runtime";
import type { Seats, Verdict } from "./seats";

const CONNECTIONS = { maxTotal: 2, redisTimeout: 3000 };
/** A thread never runs the instant it may. This, not a tie of microseconds, decides who wins a race. */
const LONGEST_LAG = 20 * MILLISECOND;
const RESTART_TIME = 20 * SECOND;
const SHORTEST_REST = 4 * SECOND;
/** Work is done in slices, so that a pause stops it. */
const SLICE = 100 * MILLISECOND;

export interface Sale {
  readonly seat: number;
  readonly token?: number;
}

/** `answered` follows each reply that is no error, before the code that asked has seen it. */
export type WorkerNews =
  | { readonly kind: LockNews | "answered" | "moved" | "failed" | "crashed" }
  | ({ readonly kind: Verdict } & Sale);

export interface Workplace extends Pick<Job, "knobs" | "use"> {
  /** The master of the moment, as a client learns it from Sentinel. */
  readonly process: RedisProcess;
  readonly seats: Seats;
  /** A request is one job, with its wait for the lock. */
  readonly recorder: LatencyRecorder;
  hear(worker: Worker, news: WorkerNews): void;
}

/** An application server that takes the lock, does a job, rests, and does so again. */
export class Worker {
  /** As its own code sees it: `inside` believes that it has the lock. */
  stage: "resting" | "asking" | "inside" = "resting";
  id: Bytes = "";
  /** The seat that it found free, and means to book. */
  sale: Sale | undefined = undefined;
  statement: Statement | undefined = undefined;
  runtime = new Runtime();
  private hangUp: (() => void) | undefined;
  private readonly scheduler: Scheduler;
  private readonly random: Random;
  private readonly lags: Random;

  constructor(
    private readonly place: Workplace,
    readonly name: string,
    private readonly strategy: Strategy,
    readonly onlyReads: boolean,
  ) {
    this.scheduler = place.process.sim.scheduler;
    this.random = place.process.sim.random.stream(`worker ${name}`);
    this.lags = this.random.stream("lags");
  }

  /** A new process has a new id, so a lock that the old one left behind is not its own. */
  boot(delay: Nanos): void {
    const { process, knobs } = this.place;
    const runtime = (this.runtime = new Runtime());
    const id = (this.id = `${this.name}-${this.random.hex(4)}`);
    const pools = new Map<RedisProcess, ConnectionPool>();
    const master = (): RedisProcess => this.place.process;
    const redis = new Redis((argv) => {
      const pool = pools.get(master()) ?? new ConnectionPool(master(), CONNECTIONS);
      pools.set(master(), pool);
      return this.ask(pool, argv);
    });
    const redisson = new Redisson({
      ...{ process, master, redis, id },
      watchdogTimeout: (): number => knobs.lease * 1000,
      background: (thread): void => runtime.start(thread),
      onNews: (kind): void => this.place.hear(this, { kind }),
    });
    this.hangUp = (): void => {
      for (const pool of pools.values()) pool.close();
      redisson.hangUp();
    };
    this.statement = this.sale = undefined;
    runtime.start(this.serve(this.createJob(redis, redisson), delay), (note) => {
      if (note.kind === "line") this.statement = note;
    });
  }

  crash(): void {
    this.runtime.kill();
    this.hangUp?.();
    this.stage = "resting";
    this.place.hear(this, { kind: "crashed" });
    this.scheduler.at(this.scheduler.now + RESTART_TIME, () => this.boot(0));
  }

  pause(duration: Nanos): void {
    const { runtime, scheduler } = this;
    runtime.pause();
    this.place.hear(this, { kind: "moved" });
    scheduler.at(scheduler.now + duration, () => runtime.resume());
  }

  private *serve(job: Job, delay: Nanos): Actor {
    yield sleep(this.scheduler, delay);
    for (;;) {
      const askedAt = this.scheduler.now;
      this.moveTo("asking");
      try {
        yield* this.strategy(job);
      } catch (thrown) {
        causeOf(thrown);
        this.place.hear(this, { kind: "failed" });
      }
      this.place.recorder.record(askedAt, this.scheduler.now);
      this.statement = this.sale = undefined;
      this.moveTo("resting");
      yield sleep(this.scheduler, (1 + this.random.fraction()) * SHORTEST_REST);
    }
  }

  private createJob(redis: Redis, redisson: Redisson): Job {
    const { scheduler, place } = this;
    return {
      ...{ redis, redisson, me: this.id, knobs: place.knobs, use: place.use },
      seats: {
        firstFree: (token) => (this.sale = { seat: place.seats.firstFree(token), token }).seat,
        book: (seat, token): void => {
          this.stage = "resting";
          place.hear(this, { kind: place.seats.book(seat, token), seat, token });
        },
      },
      work: (seconds) => this.work(seconds),
      *sleep(ms): Actor {
        yield sleep(scheduler, ms * MILLISECOND);
      },
    };
  }

  private *work(seconds: number): Actor {
    this.moveTo("inside");
    const duration = (0.95 + 0.1 * this.random.fraction()) * seconds * SECOND;
    for (let left = duration; left > 0; left -= SLICE) {
      yield sleep(this.scheduler, Math.min(left, SLICE));
    }
  }

  private *ask(connections: ConnectionPool, argv: readonly Bytes[]): Actor<Reply> {
    yield sleep(this.scheduler, this.lags.fraction() * LONGEST_LAG);
    const reply = yield* connections.call(argv);
    if (!isErrorReply(reply)) this.place.hear(this, { kind: "answered" });
    return reply;
  }

  private moveTo(stage: Worker["stage"]): void {
    this.stage = stage;
    this.place.hear(this, { kind: "moved" });
  }
}
