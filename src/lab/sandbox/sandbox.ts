import type { Nanos } from "../../common/time";
import type { Config } from "../../engine/config/settings";
import type { Files } from "../../engine/persistence/file-system";
import { fullnessOf } from "../../engine/server/data-limits";
import type { Scenario } from "../../scenarios/scenario";
import type { Branch } from "../branch";
import type { Journal } from "../journal";
import { Player, type Run } from "../player";
import type { ConsoleEvent, Setup } from "../protocol";
import type { World } from "../world";
import { prepareToLoad } from "./data-files";
import type { Holdings } from "./holdings";
import type { DataRequest, StorageStatus, UndoReason } from "./protocol";
import { countData, safetyOf } from "./status";
import type { ClockReading, LiveSandbox, Store, StoredSandbox } from "./store";
import { UndoPoints } from "./undo";

/**
 * A run whose data outlives the tab. Its disks are copied to a store from outside the
 * simulation, so a reload is a killed process. Replacing the data starts a new run from new files.
 */
export class Sandbox {
  run!: Run;
  private readonly undo = new UndoPoints();
  /** A rebuilt run is behind what it had stored until it gets here, and must not save meanwhile. */
  private replayingUntil: Nanos = 0;
  private held: Promise<unknown> = Promise.resolve();
  private readonly released: ConsoleEvent[] = [];

  constructor(
    private readonly scenario: Scenario,
    private setup: Required<Setup>,
    private readonly holdings: Holdings,
    readonly store: Store,
    private readonly realMs: () => number,
  ) {}

  get status(): StorageStatus {
    const { state, hasSetAside } = this.store;
    const { nodes } = this.world;
    const isStarting = nodes.some(
      ({ server, paused }) =>
        server.running && !paused && server.persistence.aof.state === "starting",
    );
    const readable = state === "saved" || state === "saving" || state === "full";
    return {
      ...safetyOf(nodes),
      store: state === "saved" && isStarting ? "saving" : state,
      scratch: this.run.player.timeline.present !== undefined,
      undo: this.undo.list(readable),
      setAside: hasSetAside,
    };
  }

  get files(): Files {
    this.run.player.jobs.finish();
    return this.holdings.download(this.settled());
  }

  /** What it holds, where 1 is a run's limit. A past or a scratch branch is one more copy. */
  get fullness(): number {
    const branches = new Set([this.present, this.run.player.timeline.branch]);
    return [...branches]
      .flatMap(({ head, past }) => (past ? [head, past] : [head]))
      .flatMap(({ worlds }) => worlds[0].nodes)
      .reduce((sum, { server }) => sum + fullnessOf(server), 0);
  }

  /** The real history, even while a scratch branch or the past is on show. */
  private get present(): Branch {
    const { timeline } = this.run.player;
    return timeline.present ?? timeline.branch;
  }

  private get world(): World {
    return this.present.head.worlds[0];
  }

  /** A clock that has been paused may catch up with real time, unless that would expire a key. */
  get clock(): ClockReading {
    const { nodes, production } = this.world;
    const { sim } = production;
    const realMs = this.run.lastTickMs;
    const hasDeadlines = nodes.some(({ server }) =>
      server.databases.some(({ deadlines }) => deadlines.size > 0),
    );
    return { realMs, wallMs: hasDeadlines ? sim.wallMs : Math.max(sim.wallMs, Math.floor(realMs)) };
  }

  private get image(): LiveSandbox {
    const { clock } = this;
    const { snapshots } = this.undo;
    const files = this.holdings.lastingFiles(this.world);
    const { journal, head } = this.present;
    return { run: journal.epochMs, time: head.now, clock, snapshots, files };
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
      this.undo.snapshots = stored.snapshots;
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
    this.enter(this.startHolding(this.holdings.capture(this.settled())));
  }

  /** Call just before a scratch branch takes the present's place. */
  beforeKeep(): void {
    if (this.run.player.timeline.present) this.takeSnapshot("fork");
  }

  /** Throws, and changes nothing, if the request cannot be met. */
  async manage(request: DataRequest): Promise<void> {
    switch (request.type) {
      case "import":
        if (this.world.home.place) throw new Error("Files open only in the sandbox of one server.");
        await this.replace(request.rdb, "import");
        break;
      case "reset":
        await this.replace(undefined, "reset");
        break;
      case "undo":
        await this.replace(await this.readSnapshot(request.takenMs), "undo", request.takenMs);
        break;
      case "forget":
        this.undo.forget(request.takenMs);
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
    const failure = this.holdings.failure(player.timeline.branch.head.worlds[0]);
    if (failure) throw failure;
    return { player, lastTickMs };
  }

  /** The world to copy data from. Halfway through a script, only the AOF has a whole state. */
  private settled(): World {
    const { world } = this;
    const isTorn = world.nodes.some(
      ({ server }) => server.scripts.halfWritten && server.persistence.aof.state === "on",
    );
    if (!isTorn) return world;
    const files = Array.from(
      this.holdings.lastingFiles(world),
      ([path, file]) => [path, file.content] as const,
    );
    const { player } = this.start(new Map(files), this.clock.wallMs);
    return player.timeline.branch.head.worlds[0];
  }

  /** The clock moves on by a millisecond, because a run's epoch is its name. */
  private startHolding(rdb: Uint8Array | undefined, changes?: Partial<Config>): Run {
    return this.start(this.holdings.filesHolding(this.world, rdb, changes), this.clock.wallMs + 1);
  }

  /** The time that the tab was closed has passed for the server too. */
  private async resume({ files, clock, snapshots }: StoredSandbox): Promise<Run | undefined> {
    await prepareToLoad(files.values());
    const closedMs = Math.max(1, Math.round(this.realMs() - clock.realMs));
    try {
      const run = this.start(files, clock.wallMs + closedMs);
      this.store.recognise(this.holdings.lastingFiles(run.player.timeline.branch.head.worlds[0]));
      this.undo.keepBestOf(this.undo.snapshots, snapshots);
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

  private handOverTo(run: Run): void {
    run.player.takeOverFrom(this.run.player);
    this.replayingUntil = 0;
    this.enter(run);
  }

  private async replace(rdb: Uint8Array | undefined, why: UndoReason, used = 0): Promise<void> {
    if (rdb) await prepareToLoad([rdb]);
    this.run.player.jobs.finish();
    // Under the limit that evicted them, the keys would only go again.
    const wasEvicted = this.undo.at(used)?.reason === "eviction";
    const run = this.startHolding(rdb, wasEvicted ? { maxmemory: 0 } : {});
    const world = this.settled();
    const hasUnread = world.nodes.some(({ startFailure }) => startFailure);
    this.undo.forget(used);
    if (this.holdings.failure(world)) await this.setAside();
    else if (rdb ?? (hasUnread || safetyOf(world.nodes).hasKeys)) this.takeSnapshot(why);
    this.handOverTo(run);
  }

  /** What another run has stored wins over this tab's data, which becomes an undo point. */
  private async reconnect(): Promise<void> {
    if (this.store.state === "full") return;
    this.run.player.jobs.finish();
    const stored = await this.store.open({ takeOver: true });
    this.undo.forgetStored();
    if (!stored) return;
    if (stored.run === this.present.journal.epochMs) {
      this.undo.keepBestOf(stored.snapshots, this.undo.snapshots);
      return;
    }
    const run = await this.resume(stored);
    if (!run) return;
    if (safetyOf(this.settled().nodes).hasKeys) this.takeSnapshot("takeOver");
    this.handOverTo(run);
  }

  private takeSnapshot(reason: UndoReason): void {
    const world = this.settled();
    const rdb = this.holdings.capture(world);
    this.undo.add({ reason, ...countData(world.nodes), bytes: rdb.length, rdb }, this.realMs());
  }

  private async readSnapshot(takenMs: number): Promise<Uint8Array> {
    return this.undo.at(takenMs)?.rdb ?? this.store.readSnapshot(takenMs);
  }

  private async setAside(): Promise<void> {
    this.undo.forgetStored();
    await this.store.setAside();
  }
}
