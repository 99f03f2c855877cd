import type { Bytes } from "../common/bytes";
import type { Nanos } from "../common/time";
import type { Config } from "../engine/config/settings";
import type { Clock } from "../engine/host";
import { TAB_LIMITS } from "../engine/limits";
import { Server } from "../engine/server/server";
import type { TraceListener } from "../engine/trace";
import { StringValue } from "../engine/values/string";
import { Meter } from "../engine/work";
import { PRICES } from "./costs";
import { Timer } from "./scheduler";
import type { Simulation } from "./simulation";

const LOG_LINES = 12;
const FIRST_PROCESS_ID = 1000;

export interface ProcessOptions {
  readonly config?: Partial<Config>;
  readonly cores?: number;
}

/** Hosts a server in a simulation. Each step starts when the work of the one before has been paid. */
export class RedisProcess {
  server: Server;
  /** The end of the log, across restarts. */
  log: readonly string[] = [];
  /** Steps of the event loop, across restarts. */
  steps = 0;
  readonly stepTimer = new Timer(() => this.step());
  private readonly meter = new Meter(PRICES);
  private starts = 0;

  constructor(
    readonly sim: Simulation,
    private readonly options: ProcessOptions = {},
  ) {
    sim.processes.push(this);
    this.server = this.boot(undefined);
  }

  /** The process's own clock, which runs ahead of the scheduler's by the work in hand. */
  get time(): Nanos {
    return Math.max(this.sim.scheduler.now, this.meter.time);
  }

  /** Puts strings in place before the run, in no time, as if it had been loaded from a file. */
  preload(count: number, key: (index: number) => Bytes, value: Bytes): void {
    const [db] = this.server.databases;
    this.freeOfCost(() => {
      db.values.resize(count);
      for (let index = 0; index < count; index++)
        db.add(key(index), StringValue.encode(value, this.server.config));
    });
  }

  /** A new process with the original settings and the old one's data. Clients must reconnect. */
  restart(): void {
    const old = this.server;
    if (old.running) old.shutDown();
    this.server = this.boot(old.trace);
    this.freeOfCost(() => {
      for (const [id, db] of this.server.databases.entries()) db.adopt(old.databases[id]);
    });
  }

  private freeOfCost(work: () => void): void {
    const { time } = this.meter;
    work();
    this.server.memory.settle();
    this.meter.time = time;
  }

  private boot(trace: TraceListener | undefined): Server {
    const { sim, meter, options } = this;
    const processId = FIRST_PROCESS_ID + 100 * sim.processes.indexOf(this) + this.starts++;
    meter.time = sim.scheduler.now;
    const host = {
      clock: new MeterClock(meter, sim),
      meter,
      random: sim.random.stream(`process ${processId}`),
      limits: TAB_LIMITS,
      cores: options.cores ?? 1,
      processId,
      log: (line: string): void => void (this.log = [...this.log, line].slice(-LOG_LINES)),
      exit: (): void => {},
    };
    const server = new Server(host, options.config);
    server.trace = trace;
    server.sockets.onReady = (): void => this.wake();
    sim.scheduler.set(this.stepTimer, sim.scheduler.now);
    return server;
  }

  private wake(): void {
    const { scheduler } = this.sim;
    if (this.server.loop.asleep && this.stepTimer.time > scheduler.now) {
      scheduler.set(this.stepTimer, scheduler.now);
    }
  }

  private step(): void {
    const { server, sim } = this;
    this.meter.time = sim.scheduler.now;
    try {
      if (server.loop.step()) this.steps++;
    } catch (thrown) {
      // Commands catch their own faults. This one is the loop's, so the server stops, data intact.
      server.log("warning", `Internal error in the event loop: ${String(thrown)}`);
      server.shutDown();
    }
    if (server.running) sim.scheduler.set(this.stepTimer, server.loop.nextStepAt);
  }
}

class MeterClock implements Clock {
  constructor(
    private readonly meter: Meter,
    private readonly sim: Simulation,
  ) {}

  get epochMs(): number {
    return this.sim.epochMs;
  }

  nanos(): Nanos {
    return Math.ceil(this.meter.time);
  }
}
