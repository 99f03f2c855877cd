import type { Nanos } from "../common/time";
import { allCommands } from "../engine/commands";
import { listSettings } from "../engine/config/settings";
import { SCENARIO_EPOCH_MS } from "../scenarios/production";
import { loadScenario } from "../scenarios/registry";
import type { Journal, JournalChange } from "./journal";
import { Player } from "./player";
import type { Action, LabApi, Opened, Reference, ScenarioInfo, Setup, Update } from "./protocol";
import { completeSetup, describeScenario, describeScenarios, sameRun } from "./setup";
import type { ViewRequests } from "./views/registry";

/** The share of a frame that the lab may compute for, so that the page gets 60 answers a second. */
const SLICE_MS = 10;

interface Run {
  readonly player: Player;
  lastTickMs: number;
}

/** All that a page can ask for. It keeps the sandbox and the latest scenario, and plays one of them. */
export class Lab implements LabApi {
  private sandbox: Run | undefined;
  private latestScenario: Run | undefined;
  private current: Run | undefined;
  private views: ViewRequests = {};
  private sent: { readonly journal: Journal; readonly length: number } | undefined;

  /** `realMs` is the real clock, in Unix milliseconds. It paces a run but never changes its outcome. */
  constructor(private readonly realMs: () => number) {}

  scenarios(): Promise<ScenarioInfo[]> {
    return describeScenarios();
  }

  reference(): Promise<Reference> {
    const commands = allCommands.map(({ name, group, since, summary, syntax }) => {
      return { name, group, since, summary, syntax };
    });
    return Promise.resolve({ commands, settings: listSettings() });
  }

  async open(wanted: Setup): Promise<Opened> {
    const scenario = await loadScenario(wanted.scenario);
    const setup = completeSetup(scenario, wanted);
    const earlier = [this.sandbox, this.latestScenario].find(
      (run) => run?.player.scenario === scenario,
    );
    const branch = earlier?.player.timeline.branch;
    if (earlier && branch && sameRun(scenario, branch.journal.setup, setup)) {
      earlier.player.turnKnobs(setup.knobs);
      return this.enter(earlier);
    }
    const { head } = branch ?? {};
    const ghosts = head?.worlds.map(({ production }) => production.recorder.curve(head.now));
    const endless = scenario.duration(setup.knobs) === Infinity;
    const epochMs = endless ? Math.round(this.realMs()) : SCENARIO_EPOCH_MS;
    const player = new Player(scenario, { setup, epochMs, inputs: [] }, ghosts);
    return this.enter({ player, lastTickMs: this.realMs() });
  }

  async restore(journal: Journal, time: Nanos): Promise<Opened> {
    const player = new Player(await loadScenario(journal.setup.scenario), journal);
    player.restore(time);
    return this.enter({ player, lastTickMs: this.realMs() });
  }

  act(action: Action): Promise<Update> {
    if (action.type === "watch") this.views = action.views;
    return Promise.resolve(this.update(action));
  }

  tick(): Promise<Update> {
    return Promise.resolve(this.update());
  }

  private enter(run: Run): Opened {
    const { player } = run;
    const { setup } = player.timeline.branch.journal;
    this[player.timeline.isSandbox ? "sandbox" : "latestScenario"] = this.current = run;
    this.sent = undefined;
    player.act({ type: "watch", views: this.views });
    return {
      info: describeScenario(setup.scenario, player.scenario),
      setup: { ...setup, knobs: player.knobs },
      update: this.report(run, this.startSlice(), true),
    };
  }

  private startSlice(): () => boolean {
    const end = this.realMs() + SLICE_MS;
    return () => this.realMs() < end;
  }

  private update(action?: Action): Update {
    const run = this.current;
    if (!run) return { console: [] };
    const { player } = run;
    const changed = action !== undefined || player.playing || player.jobs.busy;
    const hasTime = this.startSlice();
    const now = this.realMs();
    // Time passes first, so that a command typed on waking up finds its keys expired.
    player.advance(now - run.lastTickMs, hasTime);
    run.lastTickMs = now;
    if (action) player.act(action);
    return this.report(run, hasTime, changed);
  }

  private report({ player }: Run, hasTime: () => boolean, changed: boolean): Update {
    player.jobs.work(hasTime);
    return {
      frame: changed ? player.frame() : undefined,
      console: player.takeConsoleEvents(this.realMs()),
      journal: this.journalChange(player),
    };
  }

  /** A scratch branch is left out, so that losing the worker cannot replace the sandbox with it. */
  private journalChange({ timeline }: Player): JournalChange | undefined {
    const { journal } = timeline.present ?? timeline.branch;
    const { length } = journal.inputs;
    const kept = this.sent?.journal === journal ? this.sent.length : undefined;
    if (kept === length) return undefined;
    this.sent = { journal, length };
    return { ...journal, kept: kept ?? 0, inputs: journal.inputs.slice(kept) };
  }
}
