import type { Nanos } from "../../common/time";
import type { Config } from "../../engine/config/settings";
import type { Files } from "../../engine/persistence/file-system";
import type { Scenario } from "../../scenarios/scenario";
import type { RedisProcess } from "../../sim/process";
import type { Branch } from "../branch";
import type { Journal } from "../journal";
import { Player, type Run } from "../player";
import type { ConsoleEvent, Setup } from "../protocol";
import {
  countKeys,
  currentFiles,
  dumpOf,
  filesHolding,
  hasData,
  lastingFiles,
  prepareToLoad,
} from "./data-files";
import type { DataRequest, StorageStatus, UndoReason } from "./protocol";
import type { ClockReading, LiveSandbox, Snapshot, Store, StoredSandbox } from "./store";
import { worthKeeping } from "./undo";

/**
 * The one run whose data outlives the tab. Its disk is copied to a store from outside the
 * simulation, so a reload is a killed process. Replacing the data starts a new run from new files.
 */
export class Sandbox {
  run!: Run;
  private snapshots: Snapshot[] = [];
  /** A rebuilt run is behind what it had stored until it gets here, and must not save meanwhile. */
  private replayingUntil: Nanos = 0;
  private held: Promise<unknown> = Promise.resolve();
  private readonly released: ConsoleEvent[] = [];

  constructor(
    private readonly scenario: Scenario,
    private setup: Required<Setup>,
    private readonly store: Store,
    private readonly realMs: () => number,
  ) {}

  get status(): StorageStatus {
    const { state, hasSetAside } = this.store;
    const { server } = this.redis;
    const { aof, snapshots } = server.persistence;
    const withoutAof = snapshots.rules.length > 0 ? "snapshots" : "off";
    const readable = state === "saved" || state === "saving" || state === "full";
    return {
      store: state === "saved" && aof.state === "starting" ? "saving" : state,
      persistence: server.config.appendonly ? "aof" : withoutAof,
      unsaved: !server.config.appendonly && (snapshots.unsavedChanges > 0 || snapshots.outdated),
      scratch: this.run.player.timeline.present !== undefined,
      hasKeys: hasData(server) || server.scripts.halfWritten,
      undo: this.snapshots
        .filter(({ rdb }) => readable || rdb)
        .map(({ takenMs, reason, keys, libraries, bytes }) => ({
          takenMs,
          reason,
          keys,
          libraries,
          bytes,
        })),
      setAside: hasSetAside,
    };
  }

  get files(): Files {
    this.run.player.jobs.finish();
    return currentFiles(this.settled());
  }

  /** The real history, even while a scratch branch or the past is on show. */
  private get present(): Branch {
    const { timeline } = this.run.player;
    return timeline.present ?? timeline.branch;
  }

  private get redis(): RedisProcess {
    return this.present.head.worlds[0].home;
  }

  /** A clock that has been paused may catch up with real time, unless that would expire a key. */
  get clock(): ClockReading {
    const { server, sim } = this.redis;
    const realMs = this.run.lastTickMs;
    const hasDeadlines = server.databases.some(({ deadlines }) => deadlines.size > 0);
    return { realMs, wallMs: hasDeadlines ? sim.wallMs : Math.max(sim.wallMs, Math.floor(realMs)) };
  }

  private get image(): LiveSandbox {
    const { clock, snapshots, redis } = this;
    const { journal, head } = this.present;
    return { run: journal.epochMs, time: head.now, clock, snapshots, files: lastingFiles(redis) };
  }

  async open(): Promise<void> {
    const stored = await this.store.open({ takeOver: false });
    const resumed = stored && (await this.resume(stored));
    this.enter(resumed ?? this.start(new Map(), Math.round(this.realMs())));
  }

  /** After the worker was lost. What another run has stored since then is left alone. */
  async restore(journal: Journal, time: Nanos): Promise<void> {
    await prepareToLoad(journal.files?.values() ?? []);
    const stored = await this.store.open({ takeOver: false });
    if (stored?.run === journal.epochMs) {
      this.snapshots = [...stored.snapshots];
      this.replayingUntil = stored.time;
    } else if (stored) {
      this.store.standDown();
    }
    this.enter({ player: new Player(this.scenario, journal), lastTickMs: this.realMs() });
    this.run.player.restore(Math.max(time, this.replayingUntil));
  }

  /** A new seed makes a new run, with the same data. */
  reseed(setup: Required<Setup>): void {
    this.setup = setup;
    this.enter(this.startHolding(dumpOf(this.settled().server)));
  }

  /** Call just before a scratch branch takes the present's place. */
  beforeKeep(): void {
    if (this.run.player.timeline.present) this.takeSnapshot("fork");
  }

  /** Throws, and changes nothing, if the request cannot be met. */
  async manage(request: DataRequest): Promise<void> {
    switch (request.type) {
      case "import":
        await this.replace(request.rdb, "import");
        break;
      case "reset":
        await this.replace(undefined, "reset");
        break;
      case "undo":
        await this.replace(await this.readSnapshot(request.takenMs), "undo", request.takenMs);
        break;
      case "forget":
        this.forget(request.takenMs);
        break;
      case "reconnect":
        await this.reconnect();
        break;
      case "discardSetAside":
        await this.store.discardSetAside();
    }
    this.store.retry();
    await this.save();
  }

  /** Takes what the consoles are to be told, and gives back what is safe to tell them by now. */
  async holdUntilStored(events: readonly ConsoleEvent[]): Promise<ConsoleEvent[]> {
    const saved = this.save();
    if (events.length > 0) {
      this.held = Promise.all([this.held, saved]).then(() => this.released.push(...events));
    }
    await Promise.race([Promise.all([this.held, saved]), this.store.patience()]);
    return this.released.splice(0);
  }

  private save(): Promise<void> {
    if (this.present.head.now < this.replayingUntil) return Promise.resolve();
    this.replayingUntil = 0;
    return this.store.save(this.image);
  }

  /** Starts a server from files, or throws the reason why it cannot load them. */
  private start(files: Files, epochMs: number): Run {
    const lastTickMs = this.realMs();
    const player = new Player(this.scenario, { setup: this.setup, epochMs, files, inputs: [] });
    const { startFailure } = player.timeline.branch.head.worlds[0].home;
    if (startFailure) throw startFailure;
    return { player, lastTickMs };
  }

  /** The server to copy data from. Halfway through a script, only the AOF has a whole state. */
  private settled(): RedisProcess {
    const { redis } = this;
    if (!redis.server.scripts.halfWritten || redis.server.persistence.aof.state !== "on")
      return redis;
    const { player } = this.start(redis.disk.cache.contents, this.clock.wallMs);
    return player.timeline.branch.head.worlds[0].home;
  }

  /** The clock moves on by a millisecond, because a run's epoch is its name. */
  private startHolding(rdb: Uint8Array | undefined, changes?: Partial<Config>): Run {
    return this.start(filesHolding(this.redis, rdb, changes), this.clock.wallMs + 1);
  }

  /** The time that the tab was closed has passed for the server too. */
  private async resume({ files, clock, snapshots }: StoredSandbox): Promise<Run | undefined> {
    await prepareToLoad(files.values());
    const closedMs = Math.max(1, Math.round(this.realMs() - clock.realMs));
    try {
      const run = this.start(files, clock.wallMs + closedMs);
      this.store.recognise(lastingFiles(run.player.timeline.branch.head.worlds[0].home));
      this.snapshots = worthKeeping([...this.snapshots, ...snapshots]);
      return run;
    } catch {
      // Whatever stopped the load, the files are the learner's only copy.
      await this.setAside();
      return undefined;
    }
  }

  private enter(run: Run): void {
    this.run = run;
    run.player.interventions.onLoss = (cause): void => this.takeSnapshot(cause);
  }

  private succeed(run: Run): void {
    run.player.succeed(this.run.player);
    this.replayingUntil = 0;
    this.enter(run);
  }

  private async replace(rdb: Uint8Array | undefined, why: UndoReason, used = 0): Promise<void> {
    if (rdb) await prepareToLoad([rdb]);
    this.run.player.jobs.finish();
    // Under the limit that evicted them, the keys would only go again.
    const wasEvicted = this.snapshotAt(used)?.reason === "eviction";
    const run = this.startHolding(rdb, wasEvicted ? { maxmemory: 0 } : {});
    const { server, startFailure } = this.settled();
    this.forget(used);
    if (startFailure) await this.setAside();
    else if (rdb ?? hasData(server)) this.takeSnapshot(why);
    this.succeed(run);
  }

  /** What another run has stored wins over this tab's data, which becomes an undo point. */
  private async reconnect(): Promise<void> {
    if (this.store.state === "full") return;
    this.run.player.jobs.finish();
    const stored = await this.store.open({ takeOver: true });
    this.forgetStoredSnapshots();
    if (!stored) return;
    if (stored.run === this.present.journal.epochMs) {
      this.snapshots = worthKeeping([...stored.snapshots, ...this.snapshots]);
      return;
    }
    const run = await this.resume(stored);
    if (!run) return;
    if (hasData(this.settled().server)) this.takeSnapshot("takeOver");
    this.succeed(run);
  }

  private takeSnapshot(reason: UndoReason): void {
    const { server } = this.settled();
    const rdb = dumpOf(server);
    const takenMs = Math.max(Math.round(this.realMs()), (this.snapshots.at(0)?.takenMs ?? 0) + 1);
    const counts = { keys: countKeys(server), libraries: server.functions.libraries.size };
    const snapshot = { takenMs, reason, ...counts, bytes: rdb.length, rdb };
    this.snapshots = worthKeeping([snapshot, ...this.snapshots]);
  }

  private async readSnapshot(takenMs: number): Promise<Uint8Array> {
    return this.snapshotAt(takenMs)?.rdb ?? this.store.readSnapshot(takenMs);
  }

  private snapshotAt(takenMs: number): Snapshot | undefined {
    return this.snapshots.find((snapshot) => snapshot.takenMs === takenMs);
  }

  private async setAside(): Promise<void> {
    this.forgetStoredSnapshots();
    await this.store.setAside();
  }

  private forgetStoredSnapshots(): void {
    this.snapshots = this.snapshots.filter(({ rdb }) => rdb);
  }

  private forget(takenMs: number): void {
    this.snapshots = this.snapshots.filter((snapshot) => snapshot.takenMs !== takenMs);
  }
}
