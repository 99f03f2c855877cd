import type { Nanos } from "../../common/time";
import type { Server } from "../server/server";
import type { ThreadedPhase } from "../trace";
import { Work } from "../work";
import type { Connection } from "./connection";
import type { Steps } from "./steps";

/** One thread's share of a phase. Lane 0 is the main thread. */
export interface Lane {
  readonly index: number;
  readonly connections: Connection[];
  done: number;
  /** When its next job can start. Infinity while it waits for a core. */
  time: Nanos;
}

/**
 * System calls cost far more than most commands, so Redis spreads them over threads and keeps
 * execution on one. The threads only ever all read or all write, while the main thread does its own
 * share and then waits, so nothing needs a lock. Here each is a lane with its own virtual time.
 * Redis: handleClientsWithPendingWritesUsingThreads, networking.c.
 */
export class IoThreads {
  /** Awake threads spin, which burns a core each, so they are parked under light load. */
  awake = false;
  phase: ThreadedPhase | undefined = undefined;
  lanes: Lane[] = [];
  /** The lane that took the latest step. */
  currentLane = 0;

  constructor(private readonly server: Server) {}

  get count(): number {
    return this.server.config["io-threads"];
  }

  get takesReads(): boolean {
    return this.awake && this.server.config["io-threads-do-reads"];
  }

  /** When the next step of the current phase starts: the earliest job, or else the barrier. */
  get nextStepAt(): Nanos {
    return this.nextLane()?.time ?? Math.max(...this.lanes.map((lane) => lane.time));
  }

  /** Threads read and parse; then the main thread alone executes. */
  *readAndExecute(): Steps {
    const { connections } = this.server;
    const pending = connections.takePending("pendingReads");
    if (pending.length === 0) return;
    yield* this.runPhase("read", pending, false);
    this.server.stats.threadedReads += pending.length;
    for (const connection of pending) yield* connections.executeBuffered(connection);
  }

  *writeReplies(): Steps {
    const { server } = this;
    const { connections } = server;
    if (this.shouldPark()) yield* this.park();
    const threaded = this.hasEnoughWrites();
    const pending = connections.takePending("pendingWrites");
    if (threaded) {
      const woke = !this.awake;
      this.awake = true;
      yield* this.runPhase("write", pending, woke);
      server.stats.threadedWrites += pending.length;
    } else {
      for (const connection of pending) yield connections.write(connection);
    }
  }

  /** Redis: stopThreadedIOIfNeeded. */
  shouldPark(): boolean {
    return this.awake && !this.hasEnoughWrites();
  }

  *park(): Steps {
    const { server } = this;
    const pendingWrites = server.connections.pendingWrites.length;
    // From cron, reads may already have been put off for the threads.
    yield* this.readAndExecute();
    this.awake = false;
    server.environment.meter.charge(Work.Deal, this.count - 1);
    yield server.trace && { name: "park", pendingWrites };
  }

  private hasEnoughWrites(): boolean {
    return this.count > 1 && this.server.connections.pendingWrites.length >= 2 * this.count;
  }

  private *runPhase(phase: ThreadedPhase, pending: Connection[], woke: boolean): Steps {
    const { server } = this;
    const { meter } = server.environment;
    this.deal(phase, pending, woke);
    yield (
      server.trace && {
        name: "deal",
        phase,
        lanes: this.lanes.map((lane) => lane.connections.map(({ client }) => client.id)),
        woke,
      }
    );
    for (let lane = this.nextLane(); lane; lane = this.nextLane()) {
      const connection = lane.connections[lane.done++];
      this.currentLane = lane.index;
      meter.time = lane.time;
      const step = server.connections[phase](connection);
      lane.time = Math.ceil(meter.time);
      if (lane.done === lane.connections.length) this.handOverCore(lane);
      yield step;
    }
    meter.time = this.nextStepAt;
    meter.charge(Work.Deal, this.count);
    this.phase = undefined;
    this.currentLane = 0;
    yield server.trace && { name: "barrier", phase };
  }

  /** Round-robin, whatever each client's load. */
  private deal(phase: ThreadedPhase, pending: Connection[], woke: boolean): void {
    const { meter } = this.server.environment;
    meter.charge(Work.Deal, pending.length);
    const start = Math.ceil(meter.time);
    const helperStart = start + Math.ceil(meter.price(woke ? Work.ThreadWake : Work.Deal));
    this.phase = phase;
    this.lanes = Array.from({ length: Math.min(this.count, pending.length) }, (_, index) => ({
      index,
      connections: [],
      done: 0,
      time: index >= this.server.host.cores ? Infinity : index === 0 ? start : helperStart,
    }));
    pending.forEach((connection, i) => this.lanes[i % this.count].connections.push(connection));
  }

  /** A thread that has finished keeps spinning, so one that shares its core waits for the kernel. */
  private handOverCore(finished: Lane): void {
    const waiting = this.lanes.at(finished.index + this.server.host.cores);
    if (waiting)
      waiting.time =
        finished.time + Math.ceil(this.server.environment.meter.price(Work.Preemption));
  }

  private nextLane(): Lane | undefined {
    let next: Lane | undefined;
    for (const lane of this.lanes) {
      if (lane.done < lane.connections.length && lane.time < (next?.time ?? Infinity)) next = lane;
    }
    return next;
  }
}
