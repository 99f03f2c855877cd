import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { createStore } from "zustand";
import { isEndless } from "../../common/sandboxes";
import { stageIsSet, until } from "../../ui/course/lesson/consoles";
import { type Options, partsOf } from "../../ui/share/embed-attributes";
import type { Delivery } from "../delivery";
import { onReply, overhear, typeAll, typeCommand } from "./commands";
import { Figures } from "./Figures";
import { linkTo } from "./link";
import {
  announce,
  type Host,
  type Member,
  type Membership,
  messageFor,
  readWorld,
  runAttributes,
  sightOf,
  type Trouble,
  TroubleError,
  troubleOf,
} from "./member";
import { PacedSession } from "./paced-session";
import { type Plan, planOf } from "./plan";
import { troubleOnStage, troubleWithPanels, troubleWithTime } from "./stage-checks";
import { commandsIn } from "./transcript";

export type { Host };

export interface WorldState extends Membership {
  readonly session?: PacedSession;
  readonly plan?: Plan;
  /** Counts the plans, each of which starts from nothing. */
  readonly visit: number;
  readonly ready: boolean;
  readonly trouble?: Trouble;
}

/** One lab and its worker, shown by one element or by several. */
export class World {
  readonly store = createStore<WorldState>(() => ({
    members: [],
    run: {},
    visit: 0,
    ready: false,
  }));
  readonly #delivery: Delivery;
  readonly #react = createRoot(document.createElement("div"));
  #session: Promise<PacedSession> | undefined;
  #identity: string | undefined;
  /** The members whose transcripts this run has had. */
  #setUp = new Set<Host>();
  /** Aborted when the run is replaced or ended, or its worker has failed. */
  #tenure = new AbortController();
  /** Set-ups and scripts' calls take turns. */
  #lastTurn: Promise<unknown> = Promise.resolve();
  #disposed = false;

  constructor(delivery: Delivery) {
    this.#delivery = delivery;
    this.#react.render(createElement(Figures, { world: this }));
  }

  setMembers(hosts: readonly Host[]): void {
    const before = this.store.getState();
    // A world outlasts the member that chose its run.
    const orphaned = before.chooser !== undefined && !hosts.includes(before.chooser);
    const { members, run, chooser } = readWorld(hosts, orphaned ? before : undefined);
    const sound = members.filter(({ trouble }) => !trouble);
    const identity = identityOf(run, sound);
    this.store.setState({ members, run, chooser });
    this.followSight();
    if (sound.length === 0) return;
    if (identity !== this.#identity) {
      this.#identity = identity;
      this.#start();
      return;
    }
    for (const { host } of sound.filter((member) => !this.#setUp.has(member.host))) {
      this.#setUp.add(host);
      this.#inBackground(async (session, signal) => {
        await typeAll(
          session,
          commandsIn(host.element).map(({ text }) => text),
          signal,
        );
        announce(host, "redis-lab-ready", null);
      });
    }
  }

  followSight(): void {
    const { session, members, run } = this.store.getState();
    session?.setSight(sightOf(members, run));
  }

  run(host: Host, command: string): Promise<string> {
    return this.#for(host, (session, signal) => typeCommand(session, command, signal));
  }

  setPlaying(host: Host, playing: boolean): Promise<void> {
    return this.#for(host, async (session) => {
      const ended = session.store.getState().frame?.worlds[0].summary !== undefined;
      session.act({ type: !playing ? "pause" : ended ? "replay" : "play" });
      // Calls are answered in order, so the action has then been done.
      await session.answer();
    });
  }

  reset(host: Host): Promise<void> {
    if (this.#identity !== undefined) this.#start();
    return this.#for(host, () => Promise.resolve());
  }

  siteOf({ options }: Member): string | undefined {
    return options.lab ?? this.#delivery.site;
  }

  link(host: Host): Promise<string> {
    return this.#for(host, (session, _, member) => linkTo(session, host, this.siteOf(member)));
  }

  dispose(): void {
    this.#disposed = true;
    this.#tenure.abort(new TroubleError((t) => t("removed")));
    this.#react.unmount();
    this.store.getState().session?.dispose();
  }

  #start(): void {
    this.#tenure.abort(new TroubleError((t) => t("replaced")));
    this.#tenure = new AbortController();
    const { members, run, session: earlier } = this.store.getState();
    if (earlier?.store.getState().worker === "failed") earlier.restartWorker({ afresh: true });
    const sound = members.filter(({ trouble }) => !trouble);
    this.#setUp = new Set(sound.map(({ host }) => host));
    this.store.setState({ ready: false, trouble: undefined, plan: undefined });
    this.#inBackground(async (session, signal) => {
      const commands = sound.flatMap(({ host }) => commandsIn(host.element));
      const texts = commands.map(({ text }) => text);
      const plan = await planOf(session, run, texts, sound[0]?.language ?? "en");
      signal.throwIfAborted();
      const refusal = overhear(session, isSetUpUnseen(run, sound) ? commands : []);
      let refused: Trouble | undefined;
      try {
        await this.#stage(session, plan, signal);
      } finally {
        refused = await refusal();
      }
      signal.throwIfAborted();
      const trouble = refused ?? troubleOnStage(run, session.store.getState());
      if (trouble) throw new TroubleError(trouble);
      this.store.setState({ ready: true });
      this.#announce((host) => announce(host, "redis-lab-ready", null));
      if (session.store.getState().frame?.transport.playing) {
        this.#announce((host) => announce(host, "redis-lab-play", null));
      }
    });
  }

  async #stage(session: PacedSession, plan: Plan, signal: AbortSignal): Promise<void> {
    // The components open the run, as they do on the site.
    const opened = until(session.store, ({ opening }) => opening === true);
    this.store.setState(({ visit }) => ({ plan, visit: visit + 1 }));
    await opened;
    await until(session.store, ({ opening }) => !opening);
    const tooLate = troubleWithTime(this.store.getState().run, session.store.getState());
    if (tooLate) {
      session.act({ type: "cancel" });
      throw new TroubleError(tooLate);
    }
    await stageIsSet(session);
    const { error, frame } = session.store.getState();
    const failure =
      error ??
      (frame?.replayed && "failure" in frame.replayed ? frame.replayed.failure : undefined);
    if (failure !== undefined) throw new Error(failure);
    if (!("stage" in plan)) return;
    // A link opens paused, but a server that takes commands has a running clock.
    if (isEndless(plan.stage.setup.scenario) && !frame?.transport.stepThrough) {
      session.act({ type: "play" });
    }
    await typeAll(session, plan.typed, signal);
    signal.throwIfAborted();
    session.act({ type: "perform", moves: plan.after });
    await session.answer();
    await stageIsSet(session);
  }

  async #connect(): Promise<PacedSession> {
    const spawn = await this.#delivery.loadWorker();
    if (this.#disposed) throw new TroubleError((t) => t("removed"));
    const session = new PacedSession(spawn);
    onReply(session, (answered) => {
      if (!this.store.getState().ready) return;
      void answered.then((result) => {
        this.#announce((host) => announce(host, "redis-lab-command", result));
      });
    });
    session.store.subscribe(({ worker, frame }, before) => {
      if (worker === "failed" && before.worker !== "failed") {
        const trouble: Trouble = (t) => t(frame ? "shell:worker.failed" : "noWorker");
        this.store.setState({ trouble });
        this.#tenure.abort(new TroubleError(trouble));
      }
      const playing = frame?.transport.playing;
      if (!this.store.getState().ready || playing === before.frame?.transport.playing) return;
      this.#announce((host) =>
        announce(host, playing ? "redis-lab-play" : "redis-lab-pause", null),
      );
    });
    this.store.setState({ session });
    this.followSight();
    return session;
  }

  #announce(tell: (host: Host) => void): void {
    for (const { host, trouble } of this.store.getState().members) if (!trouble) tell(host);
  }

  #inTurn<Result>(work: Work<Result>): Promise<Result> {
    const { signal } = this.#tenure;
    const turn = this.#lastTurn.then(async () => {
      const session = await (this.#session ??= this.#connect());
      return session.during(() => unlessAborted(signal, () => work(session, signal)));
    });
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  #inBackground(work: Work<void>): void {
    const { signal } = this.#tenure;
    const fail = (error: unknown): void => {
      if (!signal.aborted) this.store.setState({ trouble: troubleOf(error) });
    };
    // Caught within its turn, so that whatever comes next finds the trouble.
    this.#inTurn((session) => work(session, signal).catch(fail)).catch(fail);
  }

  /** Does a script's bidding, or rejects in the member's language. */
  async #for<Result>(
    host: Host,
    work: (session: PacedSession, signal: AbortSignal, member: Member) => Promise<Result>,
  ): Promise<Result> {
    const member = this.store.getState().members.find((each) => each.host === host);
    if (!member) throw new Error("This element has left its world.");
    try {
      if (member.trouble) throw new TroubleError(member.trouble);
      return await this.#inTurn((session, signal) => {
        const trouble =
          this.store.getState().trouble ??
          troubleWithPanels(member.options, session.store.getState().info);
        if (trouble) throw new TroubleError(trouble);
        return work(session, signal, member);
      });
    } catch (error) {
      throw new Error(await messageFor(member, troubleOf(error)), { cause: error });
    }
  }
}

type Work<Result> = (session: PacedSession, signal: AbortSignal) => Promise<Result>;

/** Differs when the run must start anew. A lesson is read in one language. */
function identityOf(run: Options, members: readonly Member[]): string {
  return JSON.stringify([runAttributes(run), run.lesson && members.at(0)?.language]);
}

/** A scenario's is sent by a client of its own. A lesson has none, and a link has replies of its own. */
function isSetUpUnseen({ scenario, lesson, inputs }: Options, members: readonly Member[]): boolean {
  if (lesson ?? inputs) return false;
  const typed = scenario === undefined || isEndless(scenario);
  return !typed || !members.some(({ options }) => partsOf(options).includes("console"));
}

/** A worker that has ended never answers. */
function unlessAborted<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => reject(signal.reason as Error);
    signal.addEventListener("abort", abort);
    void work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}
