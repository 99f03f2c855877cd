import { isEndless } from "../../common/sandboxes";
import { SECOND } from "../../common/time";
import type { Action, Frame, Setup } from "../../lab/protocol";
import type { Opening } from "../../lab/staging";
import type { ViewName, ViewParams } from "../../lab/views/registry";
import { dockOf } from "../../ui/console/dock";
import { WorkerSession } from "../../ui/session/worker-session";
import { Pace } from "./pace";
import { restOfSandbox, type Sight } from "./rest";

/** A lab that does no work while nobody sees it, or while nothing in it moves. */
export class PacedSession extends WorkerSession {
  readonly #pace: Pace;
  #sight: Sight | undefined;
  #holds = 0;
  #attendedAt = 0;
  #eventAt = 0;
  #dropAgenda: (() => void) | undefined;
  #disposed = false;

  constructor(spawn: () => Worker) {
    const pace = new Pace(() => this.#restMs());
    super(spawn, pace.request);
    this.#pace = pace;
    this.store.subscribe(({ worker, setup, frame }, before) => {
      // A worker that has been replaced has a run to rebuild.
      if (worker !== before.worker) pace.stir();
      if (setup !== before.setup) this.#prepareToRest(isEndless(setup?.scenario));
      if (frame === before.frame) return;
      if (isEventful(before.frame)) this.#eventAt = performance.now();
      pace.review();
    });
  }

  /** Undefined while no member is in view. */
  setSight(sight: Sight | undefined): void {
    if (sight && !this.#sight) this.#pace.stir();
    this.#sight = sight;
    this.#pace.review();
  }

  /** The reader has turned to it. */
  attend(): void {
    this.#attendedAt = performance.now();
    this.#pace.review();
  }

  /** Keeps the lab going, seen or not, until the work has ended. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#holds++;
    this.#pace.stir();
    try {
      return await work();
    } finally {
      this.#holds--;
    }
  }

  override open(setup: Setup, opening?: Opening): void {
    this.#pace.stir();
    super.open(setup, opening);
  }

  override act(action: Action): void {
    this.#pace.stir();
    this.attend();
    super.act(action);
  }

  override watch<Name extends ViewName>(name: Name, params: ViewParams<Name>): () => void {
    // Some panels ask anew as their picture changes, which must not keep an unseen lab going.
    if (this.#sight) this.#pace.stir();
    return super.watch(name, params);
  }

  override dispose(): void {
    this.#disposed = true;
    super.dispose();
  }

  #prepareToRest(endless: boolean): void {
    this.#dropAgenda?.();
    this.#dropAgenda = endless ? this.watch("agenda", {}) : undefined;
    if (endless) this.act({ type: "keepTime" });
  }

  #restMs(): number {
    const { worker, opening, frame } = this.store.getState();
    const sight = this.#sight;
    if (this.#disposed || worker === "failed") return Infinity;
    if (this.#holds > 0) return 0;
    if (!sight) return Infinity;
    if (opening || frame?.transport.busy) return 0;
    if (!frame?.transport.playing) return Infinity;
    const { speed, branch } = frame.transport;
    const { views } = frame.worlds[0];
    const { agenda } = views;
    if (!agenda || speed !== SECOND || branch === "past" || this.#awaitsReply) return 0;
    if (Object.values<unknown>(views).some(isUnsettled)) return 0;
    const nowMs = performance.now();
    const unattendedMs = nowMs - this.#attendedAt;
    const quietMs = Math.min(unattendedMs, nowMs - this.#eventAt);
    return restOfSandbox({ sight, agenda, unattendedMs, quietMs, nowMs });
  }

  get #awaitsReply(): boolean {
    const { tabs } = dockOf(this).store.getState();
    return tabs.some(({ client }) => {
      const { mode, stalled } = client.store.getState().connection;
      return mode === "waiting" && !stalled;
    });
  }
}

/** Whether something was about to fall due. */
function isEventful(frame: Frame | undefined): boolean {
  const agenda = frame?.worlds[0].views.agenda;
  return agenda !== undefined && Math.min(agenda.expiryMs, agenda.timeoutMs) <= 1000;
}

/** Such a view is built a part at a time, and a lab that plays is left to bring the rest. */
function isUnsettled(view: unknown): boolean {
  return (view as { unsettled?: boolean } | undefined)?.unsettled === true;
}
