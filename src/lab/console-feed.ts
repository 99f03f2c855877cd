import type { Nanos } from "../common/time";
import { remainingMs } from "../engine/server/blocking";
import { countInvalidated, type Heard } from "./console-client";
import type { ConsoleAddress, ConsoleEvent, ConsoleNews, ConsoleState } from "./protocol";
import { ReplyWindows } from "./reply-window";
import type { World } from "./world";

/** Pushes come through in bursts: at most this many in a period, and then a count of the rest. */
const PUSHES_PER_PERIOD = 100;
const PERIOD_MS = 1000;
const FRESH: ConsoleState = { mode: "ready", db: 0, inTransaction: false };

/** What one console on the page has been told, and what it has still to be told. */
export class ConsoleFeed {
  private told = FRESH;
  private windows: ReplyWindows | undefined;
  private pushes = 0;
  private periodStartMs = 0;

  constructor(
    readonly address: ConsoleAddress,
    private readonly outbox: ConsoleEvent[],
  ) {}

  expectReply(): void {
    this.told = { ...this.told, mode: "waiting" };
    this.windows = undefined;
  }

  queued(): void {
    this.tell({ kind: "queued" });
  }

  /** Says why a request goes no further. */
  decline(news: ConsoleNews, world: World): void {
    this.tell(news, this.stateIn(world));
  }

  forked(time: Nanos): void {
    this.tell({ kind: "forked", time });
  }

  returned(): void {
    this.tell({ kind: "returned" });
  }

  /** The run has been replaced, and the connection with it. A console that was idle need not hear. */
  cutOff(): void {
    const { mode, inTransaction } = this.told;
    const wasIdle = (mode === "ready" || mode === "disconnected") && !inTransaction;
    this.tell({ kind: wasIdle ? "replaced" : "closed" }, FRESH);
  }

  hear(heard: Heard, world: World): void {
    if (heard.kind === "push" && ++this.pushes > PUSHES_PER_PERIOD) return;
    const state = this.stateIn(world);
    if (!("value" in heard)) {
      this.tell(heard, state);
      return;
    }
    const windows = new ReplyWindows(heard.value);
    if (heard.kind === "reply") this.windows = windows;
    const invalidated = heard.kind === "push" ? countInvalidated(heard.value) : undefined;
    this.tell({ kind: heard.kind, ...windows.next(), invalidated }, state);
  }

  more(): void {
    this.tell(this.windows ? { kind: "reply", ...this.windows.next() } : { kind: "state" });
  }

  /** Ends the period, and says how many of its pushes were dropped. */
  reportSkipped(): void {
    const count = this.pushes - PUSHES_PER_PERIOD;
    this.pushes = 0;
    if (count > 0) this.tell({ kind: "skipped", count });
  }

  /** Tells of what no reply announces: blocking, hanging up, and travel in time. */
  catchUp(world: World, inPast: boolean, realMs: number): void {
    if (realMs - this.periodStartMs >= PERIOD_MS) {
      this.periodStartMs = realMs;
      this.reportSkipped();
    }
    let state = this.stateIn(world);
    // That reply has been shown already, so the learner need not wait for it.
    if (inPast && state.mode === "waiting") {
      state = { ...state, mode: "ready", script: undefined, stalled: undefined };
    }
    if (JSON.stringify(state) === JSON.stringify(this.told)) return;
    const wait = world.consoles.get(this.address.console)?.client?.wait;
    if (!wait) {
      this.tell({ kind: state.stalled ? "stalled" : state.script ? "longScript" : "state" }, state);
      return;
    }
    const timeoutMs = remainingMs(wait, world.production.sim.wallMs);
    this.tell(
      { kind: "blocked", keys: wait.keys, timeoutMs, forReplicas: wait.forReplicas },
      state,
    );
  }

  private stateIn(world: World): ConsoleState {
    return world.consoles.get(this.address.console)?.state ?? FRESH;
  }

  private tell(news: ConsoleNews, state = this.told): void {
    this.told = state;
    this.outbox.push({ ...this.address, ...news, state });
  }
}
