import { MICROSECOND, MILLISECOND, type Nanos } from "../../common/time";
import { Acl } from "../acl/acl";
import { loadAclFileAtStart } from "../acl/acl-file";
import { allCommands } from "../commands";
import { type Config, defaultConfig } from "../config/settings";
import type { Clock, Host } from "../host";
import { ActiveExpiry } from "../keyspace/active-expiry";
import { Database } from "../keyspace/database";
import type { Limits } from "../limits";
import { Connections } from "../loop/connections";
import { Cron } from "../loop/cron";
import { EventLoop } from "../loop/event-loop";
import { IoThreads } from "../loop/io-threads";
import { Peers } from "../loop/peers";
import { SocketTable } from "../loop/sockets";
import { BUILT_IN_MODULES } from "../modules";
import type { Module } from "../modules/module";
import { DiskError } from "../persistence/disk";
import { FileError } from "../persistence/file-error";
import { Persistence, type ShutdownOptions } from "../persistence/persistence";
import { Replication } from "../replication/replication";
import { FunctionRegistry } from "../scripting/functions/registry";
import { Scripts } from "../scripting/scripts";
import { createEnvironment, type Environment } from "../structures/environment";
import type { TraceListener } from "../trace";
import { REDIS_VERSION } from "../version";
import { Blocking } from "./blocking";
import { Client, type ReplySink } from "./client";
import { type Command, CommandTable } from "./command-table";
import { LatencyMonitor } from "./latency";
import { formatLogLine, LOG_LEVELS, type LogLevel } from "./log";
import { Memory } from "./memory";
import type { Mode, ModeFactory } from "./mode";
import { Monitors } from "./monitors";
import { OutputLimits } from "./output-limits";
import { Pause } from "./pause";
import { Propagation } from "./propagation";
import { PubSub } from "./pubsub";
import { Slowlog } from "./slowlog";
import { Stats } from "./stats";
import { Tracking } from "./tracking";
import { Watches } from "./watches";

/** Redis's own internal clients take the ids before this. */
const FIRST_CLIENT_ID = 3;

export type Role = "master" | "replica" | "sentinel";

/** One Redis process. It does no I/O: a host feeds `sockets` and calls `loop.step`. */
export class Server {
  readonly config: Config;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly environment: Environment;
  readonly runId: string;
  readonly startedMs: number;
  readonly commands: CommandTable;
  readonly acl: Acl;
  readonly databases: readonly Database[];
  readonly clients = new Map<number, Client>();

  readonly memory: Memory = new Memory(this);
  readonly expiry: ActiveExpiry = new ActiveExpiry(this);
  readonly blocking: Blocking = new Blocking(this);
  readonly pause: Pause = new Pause(this);
  readonly outputLimits: OutputLimits = new OutputLimits(this);
  readonly functions = new FunctionRegistry();
  readonly latency: LatencyMonitor = new LatencyMonitor(this);
  readonly tracking: Tracking = new Tracking(this);
  readonly scripts: Scripts = new Scripts(this);
  readonly watches = new Watches();
  readonly pubsub: PubSub = new PubSub(this);
  readonly monitors = new Monitors();
  readonly slowlog = new Slowlog();
  readonly propagation = new Propagation();
  stats = new Stats();

  readonly sockets = new SocketTable();
  readonly connections: Connections = new Connections(this);
  readonly peers: Peers = new Peers(this);
  /** Absent for a standalone server. */
  readonly mode: Mode | undefined;
  readonly threads: IoThreads = new IoThreads(this);
  readonly persistence: Persistence;
  readonly replication: Replication;
  readonly cron: Cron;
  readonly loop: EventLoop;

  /** Unix time as the keyspace sees it. It stands still during a command, so no key dies halfway. */
  nowMs = 0;
  /** Counts changes to the data. */
  dirty = 0;
  /** Whose command is running. */
  currentClient: Client | undefined = undefined;
  running = true;
  /** Reading a file. No key expires meanwhile, or later commands would not find it. */
  loading = false;
  trace: TraceListener | undefined = undefined;
  private nextClientId = FIRST_CLIENT_ID;

  constructor(
    readonly host: Host,
    config: Partial<Config> = {},
    readonly modules: readonly Module[] = BUILT_IN_MODULES,
    createMode?: ModeFactory,
  ) {
    this.config = { ...defaultConfig(), ...config };
    this.clock = host.clock;
    this.limits = host.limits;
    this.environment = createEnvironment(host.random.stream("structures"), host.meter);
    const ids = host.random.stream("ids");
    this.runId = ids.hex(40);
    this.replication = new Replication(this, ids.hex(40));
    this.startedMs = this.refreshTime();
    this.mode = createMode?.(this);
    const commands = [...allCommands, ...modules.flatMap((module) => module.commands)];
    this.commands = new CommandTable(this.mode?.commands?.(commands) ?? commands);
    for (const directive of this.config.renamedCommands) this.commands.rename(directive);
    this.acl = new Acl(this);
    this.databases = Array.from(
      { length: this.config.databases },
      (_, id) => new Database(this, id),
    );
    this.persistence = new Persistence(this);
    this.cron = new Cron(this);
    this.loop = new EventLoop(this);
  }

  get role(): Role {
    if (this.mode?.name === "sentinel") return "sentinel";
    return this.replication.master ? "replica" : "master";
  }

  /** In all databases, with those that have expired but are still stored. */
  get keyCount(): number {
    return this.databases.reduce((sum, { values }) => sum + values.size, 0);
  }

  get unixSeconds(): number {
    return Math.floor(this.nowMs / 1000);
  }

  /** Loads the files on disk. If that fails, the server stops, and the reason is returned. */
  start(load = (): void => this.persistence.loadAtOnce()): FileError | DiskError | undefined {
    this.log("warning", `Redis Lab is starting, as Redis version=${REDIS_VERSION}`);
    this.host.kernel?.fitClients(this);
    const mode = this.mode?.name ?? "standalone";
    this.log("notice", `Running mode=${mode}, port=${this.config.port}.`);
    if (this.config["cluster-enabled"] && mode !== "cluster") {
      this.abort("cluster-enabled is set, but this server was not started as a cluster's node.");
    }
    this.mode?.start?.();
    if (!this.running) return undefined;
    this.log("warning", "Server initialized");
    this.host.kernel?.checkSettings(this);
    loadAclFileAtStart(this);
    try {
      load();
    } catch (thrown) {
      if (!(thrown instanceof FileError || thrown instanceof DiskError)) throw thrown;
      const file = thrown instanceof FileError && thrown.file ? ` from ${thrown.file}` : "";
      this.abort(`Fatal error loading the DB${file}: ${thrown.message}`);
      return thrown;
    }
    this.refreshTime();
    this.mode?.loaded?.();
    this.log("notice", "Ready to accept connections");
    return undefined;
  }

  /** Adds a listener to the trace, after any that it has. */
  listen(listener: TraceListener): void {
    const earlier = this.trace;
    this.trace = earlier
      ? (event): void => {
          earlier(event);
          listener(event);
        }
      : listener;
  }

  /** A client with no socket can be given commands directly, through `processCommand`. */
  createClient(sink: ReplySink): Client {
    const client = new Client(this, this.nextClientId++, sink);
    this.clients.set(client.id, client);
    return client;
  }

  /** Sets `nowMs` for the command to come, and returns the monotonic time. */
  freezeTime(): Nanos {
    const nanos = this.clock.nanos();
    this.nowMs = this.clock.epochMs + Math.floor(nanos / MILLISECOND);
    return nanos;
  }

  refreshTime(): number {
    this.freezeTime();
    return this.nowMs;
  }

  unixMicros(): number {
    return this.clock.epochMs * 1000 + Math.floor(this.clock.nanos() / MICROSECOND);
  }

  /** After a top-level command, or after serving a blocked one. Redis: afterCommand, server.c. */
  finishCommand(command?: Command): void {
    this.tracking.sendPending();
    this.currentClient = undefined;
    this.memory.settle();
    // The keys that SCAN happens to expire may lie in different cluster slots.
    if (this.propagation.sinks.size > 0) {
      this.propagation.flush(!command?.flags.has("touches_arbitrary_keys"));
    }
  }

  log(level: LogLevel, text: string): void {
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(this.config.loglevel)) return;
    this.host.log(formatLogLine(this.host.processId, this.nowMs, level, text, this.role));
  }

  /** False if the data could not be saved, in which case the server stays up. */
  shutDown(options: ShutdownOptions = {}): boolean {
    if (!this.persistence.prepareToExit(options)) {
      this.log("warning", "Errors trying to shut down the server, so it keeps running.");
      return false;
    }
    this.log("warning", "Redis is now ready to exit, bye bye...");
    this.stop(false);
    return true;
  }

  /** Stops where it is, and saves nothing. */
  abort(reason: string): void {
    this.log("warning", reason);
    this.stop(true);
  }

  private stop(failed: boolean): void {
    if (!this.running) return;
    this.running = false;
    for (const client of this.clients.values()) client.close();
    this.sockets.closeAll();
    this.host.exit(failed);
  }
}
