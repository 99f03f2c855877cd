import type { Bytes } from "../common/bytes";
import { type Nanos, SECOND } from "../common/time";
import { parseConfigFile } from "../engine/config/load";
import { rewriteConfigFile } from "../engine/config/rewrite";
import type { Config } from "../engine/config/settings";
import type { Clock, Host } from "../engine/host";
import { SIMULATION_LIMITS } from "../engine/limits";
import type { Files } from "../engine/persistence/file-system";
import { passedLimit } from "../engine/server/data-limits";
import type { ModeFactory } from "../engine/server/mode";
import { Server } from "../engine/server/server";
import type { TraceListener } from "../engine/trace";
import { StringValue } from "../engine/values/string";
import { Meter, type Prices } from "../engine/work";
import { Chronicle } from "./chronicle";
import { PRICES } from "./costs";
import { SimulatedDisk } from "./disk";
import { NodeNetwork } from "./network/node-network";
import type { Place } from "./network/path";
import type { RoundTrip } from "./round-trip";
import { Timer } from "./scheduler";
import { SETTINGS_PATH, SettingsFile } from "./settings-file";
import type { Simulation } from "./simulation";
import type { NetworkCard } from "./wire";

/** A step cannot be interrupted, and a page gives up on a worker that stays silent. */
const LONGEST_STALL = SECOND;
const LOG_LINES = 300;
/** Each start leaves room for its children's ids. */
const PROCESS_ID_STRIDE = 1000;

export interface ProcessOptions {
  /** Makes the process a node: a machine of its own on the network, at `ip` or the next free address. */
  readonly name?: string;
  readonly ip?: string;
  readonly mode?: ModeFactory;
  /** The settings to start with, unless the disk has a redis.conf. */
  readonly config?: Partial<Config>;
  readonly cores?: number;
  readonly prices?: Prices;
  readonly files?: Files;
  readonly kernel?: Host["kernel"];
  /** Keeps redis.conf up to date, as if CONFIG REWRITE followed each change of settings or users. */
  readonly keepsSettings?: boolean;
  readonly longestReplay?: Host["longestReplay"];
  /** For a disk that outlives its run: the ids that earlier runs left on it must not be drawn again. */
  readonly salt?: string;
}

/** Hosts a server in a simulation. Each step starts when the work of the one before has been paid. */
export class RedisProcess {
  server: Server;
  readonly disk: SimulatedDisk;
  /** Absent for a process that is not on the network. */
  readonly place: Place | undefined;
  /** As by SIGSTOP: the kernel still takes connections and bytes. */
  paused = false;
  /** Replaced at each start. What a process was going to send after it was killed never leaves. */
  life = { killedAt: Infinity };
  /** Why the latest start could not load its files. */
  startFailure: Error | undefined = undefined;
  /** The end of the log, across restarts. */
  log: readonly string[] = [];
  /** Steps of the event loop, across restarts. */
  steps = 0;
  /** Shared by all replies. Without one, each connection has the whole bandwidth to itself. */
  uplink: NetworkCard | undefined = undefined;
  /** Hears of each client's round trip twice: as it begins, and once it is answered. */
  onRoundTrip: ((trip: RoundTrip) => void) | undefined = undefined;
  readonly chronicle = new Chronicle(this);
  readonly stepTimer = new Timer(() => void this.stepAt(this.sim.scheduler.now));
  private readonly meter: Meter;
  private stepping = false;
  private readonly settings: SettingsFile;

  constructor(
    readonly sim: Simulation,
    private readonly options: ProcessOptions = {},
  ) {
    this.meter = new Meter(options.prices ?? PRICES);
    if (options.name !== undefined) this.place = sim.network.join(options.name, this, options.ip);
    sim.processes.push(this);
    if (!this.isSentinel) sim.dataServers++;
    this.meter.time = sim.scheduler.now;
    this.disk = new SimulatedDisk(sim.scheduler, this.meter, options.files);
    this.disk.onActivity = (activity): void => this.chronicle.noteActivity(activity);
    this.settings = new SettingsFile(this.disk);
    this.server = this.createServer(undefined);
    this.launch();
  }

  get name(): string {
    return this.place?.name ?? "redis";
  }

  get ip(): string {
    return this.place?.ip ?? "127.0.0.1";
  }

  get address(): string {
    return `${this.ip}:${this.server.config.port}`;
  }

  /** The process's own clock, which runs ahead of the scheduler's by the work in hand. */
  get time(): Nanos {
    return Math.max(this.sim.scheduler.now, this.meter.time);
  }

  /** Whether the files that a kill would leave hold all that the server has meant to write. */
  get settled(): boolean {
    const { running, persistence } = this.server;
    return this.disk.changesUnderWay === 0 && (!running || persistence.settled);
  }

  /** Whether its data fits in the smaller share that it would have beside one more server. */
  get leavesRoomForAnother(): boolean {
    return !passedLimit(this.server, 1 / (this.sim.dataServers + 1));
  }

  /** For setting the scene: the process is not charged for this work. */
  inNoTime(work: () => void): void {
    const { time } = this.meter;
    work();
    this.meter.time = time;
  }

  /** Puts strings in memory before the run, in no time. They are in no file until one is saved. */
  preload(count: number, key: (index: number) => Bytes, value: Bytes): void {
    const { databases, config, memory } = this.server;
    this.inNoTime(() => {
      databases[0].values.resize(count);
      for (let index = 0; index < count; index++) {
        databases[0].add(key(index), StringValue.encode(value, config));
      }
      memory.settle();
    });
  }

  /** As kill -9 does. */
  kill(): void {
    this.chronicle.noteFault("kill", () => {
      this.crash("The process was killed");
      this.disk.killProcess();
    });
  }

  cutPower(): void {
    this.chronicle.noteFault("power", () => {
      if (this.place) this.place.powered = false;
      this.crash("The power failed");
      this.disk.cutPower();
    });
  }

  /** Frees the data and the files of a machine that has gone for good. */
  discard(): void {
    for (const db of this.server.databases) db.flush(false);
    this.disk.erase();
    if (!this.isSentinel) this.sim.dataServers--;
  }

  pause(): void {
    this.paused = this.server.running;
  }

  resume(): void {
    if (!this.paused) return;
    this.paused = false;
    this.sim.scheduler.set(this.stepTimer, this.nextStepAt);
  }

  /**
   * Takes steps before their time, for another process that waits inside one step of its own.
   * Returns how long they took, or Infinity if `done` would not come within `patience`.
   */
  runAhead(done: () => boolean, patience: Nanos): Nanos {
    const start = this.time;
    // A process that is waiting for another, or for itself, cannot answer.
    while (!done() && !this.stepping && this.time - start < patience) {
      if (!this.stepAt(this.nextStepAt)) break;
    }
    return done() ? this.time - start : Infinity;
  }

  /** Starts a stopped server, from its files. */
  start(): void {
    if (this.server.running) return;
    if (this.place) this.place.powered = true;
    this.meter.time = this.time;
    this.server = this.createServer(this.server.trace);
    this.launch();
  }

  /** A new process with the original settings and the old one's data. Clients must reconnect. */
  restartWithDefaults(): void {
    this.start();
    const old = this.server;
    if (!old.running) return;
    this.meter.time = this.time;
    old.shutDown({ save: false, force: true });
    const server = (this.server = this.createServer(old.trace, this.options.config ?? {}));
    this.launch(() => {
      for (const db of server.databases) db.adopt(old.databases[db.id]);
      server.functions.add([...old.functions.libraries.values()]);
      server.memory.settle();
      server.persistence.keepMemory();
      if (server.host.configFile) this.recordSettings();
    });
  }

  private get isSentinel(): boolean {
    return this.options.config?.sentinel !== undefined;
  }

  /** The soonest that the loop could take a step. */
  private get nextStepAt(): Nanos {
    const { loop } = this.server;
    return loop.asleep ? this.time : Math.max(this.sim.scheduler.now, loop.nextStepAt);
  }

  private crash(how: string): void {
    const { now } = this.sim.scheduler;
    if (this.place) this.sim.network.crash(this.place);
    this.paused = false;
    this.life.killedAt = Math.min(this.life.killedAt, now);
    this.meter.time = now;
    if (this.server.running) this.server.abort(`(${how}. A real server would log nothing.)`);
    this.meter.time = now;
  }

  private createServer(trace: TraceListener | undefined, config?: Partial<Config>): Server {
    const { sim, meter, options, disk, settings, isSentinel } = this;
    const processId = PROCESS_ID_STRIDE * ++sim.starts;
    const hasFile = disk.size(SETTINGS_PATH) !== undefined;
    const host: Host = {
      ...{ meter, disk, processId },
      clock: new MeterClock(meter, sim),
      random: sim.random.stream(`process ${processId}${options.salt ?? ""}`),
      limits: SIMULATION_LIMITS,
      serversInHeap: () => Math.max(1, sim.dataServers),
      cores: options.cores ?? 1,
      kernel: options.kernel,
      network: this.place && new NodeNetwork(this, this.place),
      configFile: hasFile || options.keepsSettings ? settings : undefined,
      settingsChanged: options.keepsSettings ? (): void => this.recordSettings() : undefined,
      longestReplay: options.longestReplay,
      longestStall: LONGEST_STALL,
      log: (line) => void (this.log = [...this.log, line].slice(-LOG_LINES)),
      exit: () => undefined,
    };
    const given = config ?? (hasFile ? parseConfigFile(settings.text, isSentinel) : options.config);
    // A node is there to be reached from other machines.
    const exposure = this.place && { "protected-mode": false };
    const server = new Server(host, { ...given, ...exposure }, undefined, options.mode);
    server.trace = trace;
    server.sockets.onReady = (): void => this.wake();
    this.life = { killedAt: Infinity };
    this.paused = false;
    return server;
  }

  private launch(load?: () => void): void {
    this.startFailure = this.server.start(load);
    this.sim.scheduler.set(this.stepTimer, this.time);
    this.chronicle.noteStart();
  }

  /** Until a new AOF is complete the file says that there is none, or a start would load the old one. */
  private recordSettings(): void {
    const { acl, config, persistence } = this.server;
    const recorded = { ...config, appendonly: persistence.aof.state === "on" };
    this.settings.update((text) => rewriteConfigFile(text, recorded, acl.listForConfig()));
  }

  private wake(): void {
    const { scheduler } = this.sim;
    if (this.server.loop.asleep && this.stepTimer.time > scheduler.now) {
      scheduler.set(this.stepTimer, this.time);
    }
  }

  /** False if the loop had nothing to do. */
  private stepAt(time: Nanos): boolean {
    const { server, sim } = this;
    if (!server.running || this.paused) return false;
    this.meter.time = time;
    this.stepping = true;
    try {
      if (server.loop.step()) this.steps++;
      this.chronicle.noteStep();
      sim.scheduler.set(this.stepTimer, server.loop.nextStepAt);
    } catch (thrown) {
      // Commands catch their own faults. This one is the loop's, so the server saves and stops.
      server.log("warning", `Internal error in the event loop: ${String(thrown)}`);
      server.shutDown({ save: true, force: true });
    }
    this.stepping = false;
    return !server.loop.asleep;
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
