import { isSandbox, SANDBOX, TAB_IS_FULL } from "../common/sandboxes";
import type { Nanos } from "../common/time";
import { allCommands } from "../engine/commands";
import { bloomCommands } from "../engine/commands/bloom";
import { listSettings } from "../engine/config/settings";
import { LOADABLE_SHARE } from "../engine/limits";
import type { Files } from "../engine/persistence/file-system";
import { SCENARIO_EPOCH_MS } from "../scenarios/production";
import type { Scenario } from "../scenarios/scenario";
import type { ImportOutcome, ImportRequest, ReportProgress } from "./import/protocol";
import type { Journal, JournalChange } from "./journal";
import { Player, type Run } from "./player";
import type { Action, LabApi, Opened, Reference, ScenarioInfo, Setup, Update } from "./protocol";
import type { Recorded } from "./recording";
import { ONE_SERVER } from "./sandbox/holdings";
import type { DataRequest } from "./sandbox/protocol";
import { Sandbox } from "./sandbox/sandbox";
import { NO_STORE, type Store } from "./sandbox/store";
import { loadLuaFor, loadToRun } from "./scripting";
import { completeSetup, describeScenario, sameRun } from "./setup";
import type { Answer, Opening } from "./staging";
import { loadViews, NO_VIEWS } from "./views/registry";

/** The share of a frame that the lab may compute for, so that the page gets 60 answers a second. */
const SLICE_MS = 10;
/** Work that has outlasted a slice is being waited for, so its end matters more than its pictures. */
const BUSY_SLICE_MS = 60;

/** All that a page can ask for. It keeps the sandboxes and the latest scenario, and plays one of them. */
export class Lab implements LabApi {
  private readonly sandboxes = new Map<string, Sandbox>();
  private readonly stores = new Map<string, Store>();
  private latestScenario: Run | undefined;
  /** Not known of a run that has been restored. */
  private latestIsStaged: boolean | undefined;
  private current: Run | undefined;
  private views = NO_VIEWS;
  private sent: { readonly journal: Journal; readonly length: number } | undefined;
  private sentStatus: string | undefined;

  /** `realMs` is the real clock, in Unix milliseconds. It paces a run but never changes its outcome. */
  constructor(
    private readonly realMs: () => number,
    private readonly createStore: (sandbox: string) => Store = () => NO_STORE,
  ) {}

  async scenarios(): Promise<ScenarioInfo[]> {
    const { describeScenarios } = await import("./catalogue");
    return describeScenarios();
  }

  reference(): Promise<Reference> {
    const commands = [...allCommands, ...bloomCommands].map(
      ({ name, group, since, summary, syntax }) => {
        return { name, group, since, summary, syntax };
      },
    );
    return Promise.resolve({ commands, settings: listSettings() });
  }

  async open(wanted: Setup, opening?: Opening): Promise<Opened> {
    const scenario = await loadToRun(wanted.scenario);
    const setup = completeSetup(scenario, wanted);
    if (isSandbox(setup.scenario)) return this.enter(await this.openSandbox(scenario, setup));
    const earlier =
      this.latestScenario?.player.scenario === scenario ? this.latestScenario : undefined;
    const branch = earlier?.player.timeline.branch;
    const stage = opening && (await import("./perform")).perform;
    const restage = (player: Player): void => stage?.(player, opening?.moves ?? []);
    // A lesson's run and a scenario's page never take each other's over.
    const isStaged = opening !== undefined;
    const isResumable = !opening?.afresh && (this.latestIsStaged ?? isStaged) === isStaged;
    this.latestIsStaged = isStaged;
    if (earlier && branch && isResumable && sameRun(scenario, branch.journal.setup, setup)) {
      earlier.player.restage = (): void => restage(earlier.player);
      earlier.player.turnKnobs(setup.knobs);
      return this.enter(earlier);
    }
    const head = isResumable ? branch?.head : undefined;
    const ghosts = head?.worlds.map(({ production }) => production.recorder.curve(head.now));
    const player = new Player(scenario, { setup, epochMs: SCENARIO_EPOCH_MS, inputs: [] }, ghosts);
    if (earlier && !isResumable) player.cutOffConsolesOf(earlier.player);
    player.restage = (): void => restage(player);
    restage(player);
    return this.enter({ player, lastTickMs: this.realMs() });
  }

  async restore(journal: Journal, time: Nanos): Promise<Opened> {
    const scenario = await loadToRun(journal.setup.scenario);
    await loadLuaFor(journal.inputs);
    if (isSandbox(journal.setup.scenario)) {
      const sandbox = await this.createSandbox(scenario, journal.setup);
      await sandbox.restore(journal, time);
      this.sandboxes.set(journal.setup.scenario, sandbox);
      return this.enter(sandbox.run);
    }
    const player = new Player(scenario, journal);
    player.restore(time);
    this.latestIsStaged = undefined;
    return this.enter({ player, lastTickMs: this.realMs() });
  }

  async act(action: Action): Promise<Update> {
    if (action.type === "watch") this.views = await loadViews(action.views);
    if (action.type !== "perform") return this.update(action);
    const { perform } = await import("./perform");
    return this.update(action, (player) => perform(player, action.moves));
  }

  answer(): Promise<Answer> {
    const { current } = this;
    return current
      ? Promise.resolve(current.player.answer)
      : Promise.reject(new Error("No run is open."));
  }

  async record(mostBytes: number): Promise<Recorded | undefined> {
    const { record } = await import("./record");
    if (!this.current) throw new Error("No run is open.");
    return record(this.current.player, mostBytes);
  }

  async tick(): Promise<Update> {
    return this.update();
  }

  async manageData(request: DataRequest): Promise<Update> {
    const sandbox = this.requireSandbox();
    await sandbox.run.player.jobs.held;
    await sandbox.manage(request);
    if (sandbox.run !== this.current) return (await this.enter(sandbox.run)).update;
    return this.update();
  }

  sandboxFiles(): Promise<Files> {
    return new Promise((resolve) => resolve(this.requireSandbox().files));
  }

  sandboxClock(): Promise<number> {
    return new Promise((resolve) => resolve(this.requireSandbox().clock.wallMs));
  }

  async readImport(request: ImportRequest, report: ReportProgress): Promise<ImportOutcome> {
    const { readImport } = await import("./import/read");
    return readImport(request, report);
  }

  async setStoredAside(sandbox: string): Promise<void> {
    const store = this.storeOf(sandbox);
    if (await store.open({ takeOver: false })) await store.setAside();
  }

  async setAsideFiles(): Promise<Files> {
    return this.requireSandbox().store.readSetAside();
  }

  private get sandboxOnShow(): Sandbox | undefined {
    return this.sandboxes.get(this.current?.player.timeline.branch.journal.setup.scenario ?? "");
  }

  private storeOf(sandbox: string): Store {
    const store = this.stores.get(sandbox) ?? this.createStore(sandbox);
    this.stores.set(sandbox, store);
    return store;
  }

  private async createSandbox(scenario: Scenario, setup: Required<Setup>): Promise<Sandbox> {
    const id = setup.scenario;
    const holdings = id === SANDBOX ? ONE_SERVER : (await import("./sandbox/group-holdings")).GROUP;
    return new Sandbox(scenario, setup, holdings, this.storeOf(id), this.realMs);
  }

  private requireSandbox(): Sandbox {
    if (!this.sandboxOnShow) throw new Error("The sandbox is not open.");
    return this.sandboxOnShow;
  }

  /** A run's limits cannot depend on other runs, or it would not replay. So the check is at the door. */
  private requireRoomFor(id: string): void {
    let held = 0;
    for (const [other, sandbox] of this.sandboxes) if (other !== id) held += sandbox.fullness;
    if (held > LOADABLE_SHARE) throw new Error(TAB_IS_FULL);
  }

  private async openSandbox(scenario: Scenario, setup: Required<Setup>): Promise<Run> {
    this.requireRoomFor(setup.scenario);
    let sandbox = this.sandboxes.get(setup.scenario);
    if (!sandbox) {
      sandbox = await this.createSandbox(scenario, setup);
      await sandbox.open();
      this.sandboxes.set(setup.scenario, sandbox);
    } else if (!sameRun(scenario, sandbox.run.player.timeline.branch.journal.setup, setup)) {
      sandbox.reseed(setup);
    }
    return sandbox.run;
  }

  private async enter(run: Run): Promise<Opened> {
    const { player } = run;
    const { setup } = player.timeline.branch.journal;
    this.current = run;
    if (!isSandbox(setup.scenario)) this.latestScenario = run;
    this.sent = this.sentStatus = undefined;
    player.watch(this.views);
    return {
      info: describeScenario(setup.scenario, player.scenario),
      setup: { ...setup, knobs: player.interventions.knobs },
      update: await this.report(run, this.startSlice(SLICE_MS), true),
    };
  }

  private startSlice(ms: number): () => boolean {
    const end = this.realMs() + ms;
    return () => this.realMs() < end;
  }

  private async update(action?: Action, carryOut?: (player: Player) => void): Promise<Update> {
    const run = this.current;
    if (!run) return { console: [] };
    const { player } = run;
    const changed = action !== undefined || player.motion.playing || player.jobs.busy;
    const hasTime = this.startSlice(player.jobs.busy ? BUSY_SLICE_MS : SLICE_MS);
    const now = this.realMs();
    // Time passes first, so that a command typed on waking up finds its keys expired.
    player.advance(now - run.lastTickMs, hasTime);
    run.lastTickMs = now;
    if (action?.type === "keep") this.sandboxOnShow?.beforeKeep();
    if (action?.type === "watch") player.watch(this.views);
    else if (carryOut) carryOut(player);
    else if (action) player.act(action);
    return this.report(run, hasTime, changed);
  }

  private async report({ player }: Run, hasTime: () => boolean, changed: boolean): Promise<Update> {
    player.work(hasTime);
    const update = {
      frame: changed ? player.frame() : undefined,
      console: player.takeConsoleEvents(this.realMs()),
      journal: this.journalChange(player),
    };
    const sandbox = this.sandboxOnShow;
    if (!sandbox) return update;
    const console = await sandbox.holdUntilStored(update.console);
    const { status } = sandbox;
    const statusBefore = this.sentStatus;
    this.sentStatus = JSON.stringify(status);
    return { ...update, console, storage: this.sentStatus === statusBefore ? undefined : status };
  }

  /** A scratch branch is left out, so that losing the worker cannot replace the sandbox with it. */
  private journalChange({ timeline }: Player): JournalChange | undefined {
    const { journal } = timeline.present ?? timeline.branch;
    const { length } = journal.inputs;
    const kept = this.sent?.journal === journal ? this.sent.length : undefined;
    if (kept === length) return undefined;
    this.sent = { journal, length };
    const files = kept === undefined ? journal.files : undefined;
    return { ...journal, files, kept: kept ?? 0, inputs: journal.inputs.slice(kept) };
  }
}
