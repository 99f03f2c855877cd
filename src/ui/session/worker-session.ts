import { wrap } from "comlink";
import { createStore } from "zustand";
import { messageOf } from "../../common/message-of";
import { isSandbox } from "../../common/sandboxes";
import type { Files } from "../../engine/persistence/file-system";
import type {
  Action,
  ConsoleEvent,
  LabApi,
  Opened,
  Reference,
  ScenarioInfo,
  Setup,
  Update,
} from "../../lab/protocol";
import type { Recorded } from "../../lab/recording";
import type { DataRequest } from "../../lab/sandbox/protocol";
import type { Answer, Opening } from "../../lab/staging";
import type { ViewName, ViewParams, ViewRequests } from "../../lab/views/registry";
import type { AskLessons } from "../../lessons/lesson";
import { type Call, CallQueue } from "./call-queue";
import { FrameGate } from "./frame-gate";
import { RunCopy } from "./run-copy";
import type { Session, SessionState } from "./session";
import { Watchdog } from "./watchdog";

type LabWithLessons = LabApi & { lessons(...request: unknown[]): Promise<unknown> };

/** Workers that may fail one after another before the page stops replacing them. */
const MAX_FAILURES = 3;
/** A newer action of these types makes a waiting one pointless. */
const SUPERSEDED: ReadonlySet<Action["type"]> = new Set(["scrub", "speed"]);

/** A lab that runs in a worker, and outlives it. */
export class WorkerSession implements Session {
  readonly store = createStore<SessionState>(() => ({
    worker: "starting",
    restarts: 0,
    escapeBytes: false,
  }));

  readonly #spawn: () => Worker;
  readonly #requestFrame: typeof requestAnimationFrame;
  readonly #queue = new CallQueue(
    () => this.#run !== undefined,
    (error) => this.#onFailure(messageOf(error)),
  );
  readonly #gate = new FrameGate();
  #worker: Worker | undefined;
  #watchdog = new Watchdog();
  #failures = 0;
  #animationFrame = 0;

  #wanted: Setup | undefined;
  #opening: Opening | undefined;
  /** The run that the present worker has open. */
  #run: RunCopy | undefined;
  /** By scenario: the sandbox keeps its data while the learner is elsewhere. */
  readonly #runs = new Map<string, RunCopy>();
  /** Runs that only an earlier worker held. Each is rebuilt when it is next opened. */
  #lostRuns = new Set<string>();
  /** Set when the learner has given up on a stored sandbox that no worker got through loading. */
  #shunsStored = false;

  readonly #watches = new Set<{ readonly name: ViewName; readonly params: unknown }>();
  readonly #consoleListeners = new Set<(event: ConsoleEvent) => void>();
  readonly #textListeners = new Set<(text: string) => void>();
  #reference: Promise<Reference> | undefined;

  /** The lab works only when `requestFrame` calls back. */
  constructor(spawn: () => Worker, requestFrame = requestAnimationFrame.bind(globalThis)) {
    this.#spawn = spawn;
    this.#requestFrame = requestFrame;
    this.#startWorker();
    this.#animationFrame = this.#requestFrame(this.#onAnimationFrame);
  }

  scenarios(): Promise<ScenarioInfo[]> {
    return this.#ask((lab) => lab.scenarios());
  }

  reference(): Promise<Reference> {
    return (this.#reference ??= this.#ask((lab) => lab.reference()));
  }

  readonly lessons = ((...request: unknown[]) =>
    this.#ask((lab) =>
      this.#watchdog.excuse((lab as LabWithLessons).lessons(...request)),
    )) as AskLessons;

  answer(): Promise<Answer> {
    return this.#attempt((lab) => lab.answer());
  }

  record(mostBytes: number): Promise<Recorded | undefined> {
    return this.#attempt((lab) => this.#watchdog.excuse(lab.record(mostBytes)));
  }

  open(setup: Setup, opening?: Opening): void {
    this.#wanted = setup;
    this.#opening = opening;
    this.store.setState({ error: undefined, opening: true });
    this.#queue.push(this.#openCall(setup));
  }

  act(action: Action): void {
    const key = SUPERSEDED.has(action.type) ? action.type : undefined;
    this.#queue.push({ key, kind: "action", run: (lab) => this.#perform(lab, action) });
  }

  async manageData(request: DataRequest): Promise<void> {
    await this.#attempt(async (lab) =>
      this.#apply(await this.#watchdog.excuse(lab.manageData(request)), {}),
    );
  }

  sandboxFiles(): Promise<Files> {
    return this.#attempt((lab) => this.#watchdog.excuse(lab.sandboxFiles()));
  }

  sandboxClock(): Promise<number> {
    return this.#attempt((lab) => lab.sandboxClock());
  }

  setAsideFiles(): Promise<Files> {
    return this.#ask((lab) => lab.setAsideFiles());
  }

  watch<Name extends ViewName>(name: Name, params: ViewParams<Name>): () => void {
    const request = { name, params };
    this.#watches.add(request);
    this.#requestViews();
    return () => {
      this.#watches.delete(request);
      this.#requestViews();
    };
  }

  onConsoleEvent(listener: (event: ConsoleEvent) => void): () => void {
    this.#consoleListeners.add(listener);
    return () => this.#consoleListeners.delete(listener);
  }

  runInConsole(text: string): void {
    for (const listener of this.#textListeners) listener(text);
  }

  onRunInConsole(listener: (text: string) => void): () => void {
    this.#textListeners.add(listener);
    return () => this.#textListeners.delete(listener);
  }

  restartWorker({ afresh } = { afresh: false }): void {
    this.#shunsStored = afresh && this.#sandboxPending;
    if (afresh && this.#wanted) this.#runs.delete(this.#wanted.scenario);
    this.#failures = 0;
    this.#replaceWorker(undefined);
  }

  dispose(): void {
    cancelAnimationFrame(this.#animationFrame);
    this.#stopWorker();
  }

  get #sandboxPending(): boolean {
    const scenario = this.#wanted?.scenario ?? "";
    return isSandbox(scenario) && !this.#runs.has(scenario);
  }

  readonly #onAnimationFrame = (frameAt: number): void => {
    this.#animationFrame = this.#requestFrame(this.#onAnimationFrame);
    const held = this.#gate.release();
    if (held) this.store.setState({ frame: held });
    if (!this.#worker) return;
    // During long work the next tick is always waiting, so that the worker never rests until a frame.
    const busy = this.store.getState().frame?.transport.busy !== undefined;
    if (this.#run && (busy ? this.#queue.backlog === 0 : !this.#queue.has("tick"))) {
      const run = async (lab: LabApi): Promise<void> => this.#apply(await lab.tick());
      this.#queue.push({ key: "tick", kind: "action", run });
    }
    if (this.#queue.idle) return;

    const health = this.#watchdog.observe(frameAt);
    const slow = health === "slow";
    if (health === "stuck") this.#onFailure(undefined);
    else if (slow !== Boolean(this.store.getState().slow)) this.store.setState({ slow });
  };

  #ask<Answer>(question: (lab: LabApi) => Promise<Answer>): Promise<Answer> {
    // A question fails when its code cannot be downloaded, which is no reason to end the worker.
    return new Promise((resolve, reject) =>
      this.#queue.push({ kind: "question", run: (lab) => question(lab).then(resolve, reject) }),
    );
  }

  /** Unlike a question, it needs an open run, and is not put to a second worker. */
  #attempt<Answer>(request: (lab: LabApi) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) =>
      this.#queue.push({
        kind: "action",
        run: (lab) => request(lab).then(resolve, reject),
        dropped: () => reject(new Error("The engine was restarted before it had finished.")),
      }),
    );
  }

  #openCall(setup: Setup): Call {
    const opening = this.#opening;
    // A knob turned just after a step was entered must not take the place of that fresh start.
    const key = opening?.afresh ? "stage" : "open";
    return { key, kind: "open", run: (lab) => this.#open(lab, setup, opening) };
  }

  async #open(lab: LabApi, setup: Setup, opening: Opening | undefined): Promise<void> {
    if (this.#shunsStored) await lab.setStoredAside(setup.scenario);
    this.#shunsStored = false;
    const lost = this.#lostRuns.delete(setup.scenario) ? this.#runs.get(setup.scenario) : undefined;
    const recovery = opening?.afresh ? undefined : lost?.recovery();
    if (recovery) {
      this.#adopt(await lab.restore(recovery.journal, recovery.time));
      for (const action of recovery.actions) await this.#perform(lab, action);
    }
    const opened = await lab.open(setup, opening).catch((error: unknown) => {
      this.#watchdog.answered({ replaying: false });
      this.store.setState({ worker: "running", error: messageOf(error) });
    });
    // A new worker is to go on from where this one got to.
    if (opening && opening === this.#opening) this.#opening = { moves: opening.moves };
    if (opened) this.#adopt(opened, opening?.afresh);
    this.store.setState({ opening: setup !== this.#wanted });
    if (!opened) return;
    await this.#perform(lab, this.#watchAction());
  }

  #adopt({ info, setup, update }: Opened, afresh = false): void {
    const stagings = (this.store.getState().stagings ?? 0) + Number(afresh);
    this.#run = this.#runs.get(setup.scenario) ?? new RunCopy();
    this.#runs.set(setup.scenario, this.#run);
    this.#apply(update, { worker: "running", info, setup, stagings, error: undefined });
  }

  async #perform(lab: LabApi, action: Action): Promise<void> {
    this.#run?.sent(action);
    if (action.type === "command") this.#gate.noteCommand();
    this.#apply(await lab.act(action));
  }

  #apply(update: Update, change?: Partial<SessionState>): void {
    const frame = update.frame
      ? this.#gate.pass(update.frame, change !== undefined)
      : this.store.getState().frame;
    this.#watchdog.answered({ replaying: frame?.transport.busy !== undefined });
    this.#run?.record(update);
    if (update.storage) this.store.setState({ storage: update.storage });
    if (update.frame || change) this.store.setState({ ...change, frame });
    for (const event of update.console) {
      for (const listener of this.#consoleListeners) listener(event);
    }
  }

  /** Waits for the components that mount and unmount together, then sends one merged request. */
  #requestViews(): void {
    const run = (lab: LabApi): Promise<void> => this.#perform(lab, this.#watchAction());
    queueMicrotask(() => this.#queue.push({ key: "watch", kind: "action", run }));
  }

  #watchAction(): Action {
    const entries = [...this.#watches].map(({ name, params }) => [name, params]);
    return { type: "watch", views: Object.fromEntries(entries) as ViewRequests };
  }

  #onFailure(fault: string | undefined): void {
    this.#failures = this.#watchdog.proven ? 1 : this.#failures + 1;
    if (this.#failures < MAX_FAILURES) {
      this.#replaceWorker(fault);
    } else {
      this.#stopWorker();
      const sandboxPending = this.#sandboxPending;
      this.store.setState({ worker: "failed", slow: false, opening: false, fault, sandboxPending });
    }
  }

  #replaceWorker(fault: string | undefined): void {
    this.#stopWorker();
    this.#lostRuns = new Set(this.#runs.keys());
    this.#startWorker();
    this.store.setState(({ restarts }) => ({
      worker: "restarting",
      restarts: restarts + 1,
      slow: false,
      fault,
    }));
  }

  #startWorker(): void {
    this.#worker = this.#spawn();
    // A script that fails to load reports a bare event, without a message.
    this.#worker.onerror = (event: Partial<ErrorEvent>) => {
      event.preventDefault?.();
      this.#onFailure(event.message);
    };
    this.#watchdog = new Watchdog(this.#watchdog);
    this.#queue.attach(wrap<LabApi>(this.#worker), this.#wanted && this.#openCall(this.#wanted));
  }

  #stopWorker(): void {
    if (this.#worker) this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = this.#run = undefined;
    this.#queue.detach();
  }
}
