import type { Bytes } from "../../common/bytes";
import { isErrorReply } from "../../common/resp/reply";
import { MILLISECOND, type Nanos } from "../../common/time";
import type { Scheduler } from "../../sim/scheduler";
import { type Actor, type Observer, spawn, type Statement } from "../actor";
import { execute } from "../app/borrowing.listing";
import { causeOf, REDIS_ERROR } from "../app/failure";
import { TrafficLog } from "../app/traffic-log";
import type { LatencyRecorder } from "../latency-recorder";
import { type AppNode, createNode, type NodePlan } from "./app-node";
import { runPool, runReports, setLimits } from "./tuning.listing";

const WINDOW = 3 * MILLISECOND;

export interface FleetPlan extends NodePlan {
  readonly nodes: number;
  readonly recorder: LatencyRecorder;
  readonly onWindow: () => void;
}

/** A thread at work on one request. */
export interface Errand {
  readonly arrivedAt: Nanos;
  /** When it sent its command, on a connection that it had got. */
  sentAt?: Nanos;
  statement: Statement | undefined;
}

/**
 * Application servers that answer each request with one command, each through a pool of its own.
 * It counts in `log`: `arrived`, `served`, `failed`, and the nanoseconds for which the served ones
 * `waited` for a connection and `held` it.
 */
export class Fleet {
  readonly nodes: readonly AppNode[];
  readonly log: TrafficLog;
  readonly errands = new Set<Errand>();
  private readonly scheduler: Scheduler;
  private arrivals = 0;

  constructor(readonly plan: FleetPlan) {
    this.scheduler = plan.process.sim.scheduler;
    this.nodes = Array.from({ length: plan.nodes }, (_, at) => createNode(plan, `app-${at + 1}`));
    const onWindow = (): void => {
      // So that a limit can be changed while the pool is in use.
      for (const node of this.nodes) spawn(setLimits(node));
      plan.onWindow();
    };
    this.log = new TrafficLog(this.scheduler, onWindow, WINDOW);
    Object.assign(this.log.gauges, {
      waiting: () => this.waiting,
      busy: () => this.sum(({ pool }) => pool.permits.busy),
      opened: () => this.sum(({ pool }) => pool.opened),
      clients: () => this.clients,
      size: () => this.sum(({ pool }) => pool.permits.size),
    });
    for (const node of this.nodes) spawn(runPool(node));
    spawn(runReports(this.nodes[0]));
  }

  /** Threads that wait for a connection. */
  get waiting(): number {
    return this.sum(({ pool }) => pool.permits.waiting);
  }

  /** As the server counts them: consoles too, and none that is still in its handshake. */
  get clients(): number {
    const { running, clients } = this.plan.process.server;
    return running ? clients.size : 0;
  }

  sum(read: (node: AppNode) => number): number {
    return this.nodes.reduce((total, node) => total + read(node), 0);
  }

  /** The nodes take turns. One whose threads are all taken turns the request away. */
  receive(command: readonly Bytes[]): void {
    const node = this.nodes[this.arrivals++ % this.nodes.length];
    this.log.count("arrived");
    if (node.threads.busy >= node.threads.size) {
      this.log.count("failed");
      return;
    }
    const errand: Errand = { arrivedAt: this.scheduler.now, statement: undefined };
    const observe: Observer = (note) => {
      if (note.kind === "line") errand.statement = note;
      else if (note.kind === "at" && note.asking === command) errand.sentAt = this.scheduler.now;
    };
    spawn(this.serve(node, command, errand), observe);
  }

  private *serve({ threads, pool }: AppNode, command: readonly Bytes[], errand: Errand): Actor {
    yield* threads.acquire();
    this.errands.add(errand);
    try {
      if (isErrorReply(yield* execute(pool, command))) throw REDIS_ERROR;
      this.succeed(errand);
    } catch (thrown) {
      causeOf(thrown);
      this.log.count("failed");
    }
    this.errands.delete(errand);
    threads.release();
  }

  private succeed({ arrivedAt, sentAt = arrivedAt }: Errand): void {
    const { now } = this.scheduler;
    this.log.count("served");
    this.log.count("waited", sentAt - arrivedAt);
    this.log.count("held", now - sentAt);
    this.plan.recorder.record(arrivedAt, now);
  }
}
