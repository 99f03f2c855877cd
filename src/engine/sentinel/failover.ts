import { sameAddress } from "./address";
import { isElected, noteAttempt } from "./election";
import { type Master, NEVER, type Replica } from "./instances";
import { orderToFollow } from "./reconfiguration";
import { rankReplicas, winnerOf } from "./replica-choice";
import type { Sentinel } from "./sentinel";

export type FailoverState =
  | "wait_start"
  | "select_slave"
  | "send_slaveof_noone"
  | "wait_promotion"
  | "reconf_slaves"
  | "update_config";

/** Each `yield` waits for the Sentinel's next tick. */
type Ticks<Result = void> = Generator<undefined, Result, undefined>;

/** One Sentinel's attempt, from standing for election to the switch. Redis: sentinelFailoverStateMachine. */
export class Failover {
  readonly epoch: number;
  state: FailoverState = "wait_start";
  chosen: Replica | undefined = undefined;
  /** `chosen`, once its INFO has said that it is a master. From then on there is no way back. */
  promoted: Replica | undefined = undefined;
  /** How far each of the other replicas has come in following it. */
  readonly progress = new Map<Replica, { stage: "sent" | "inprog" | "done"; sentMs: number }>();
  private stateSinceMs: number;
  private readonly ticks = this.run();

  /** `forced` is SENTINEL FAILOVER, which needs nobody's agreement. */
  constructor(
    private readonly sentinel: Sentinel,
    private readonly master: Master,
    readonly forced = false,
  ) {
    this.epoch = ++sentinel.currentEpoch;
    this.stateSinceMs = sentinel.nowMs;
    sentinel.emit("warning", "+new-epoch", undefined, this.epoch);
    sentinel.emit("warning", "+try-failover", master);
    noteAttempt(sentinel, master);
  }

  advance(): void {
    const { value: reason } = this.ticks.next();
    if (!reason) return;
    this.sentinel.emit("warning", `-failover-abort-${reason}`, this.master);
    this.master.failover = undefined;
  }

  /** No order's reply is trusted: only a later INFO shows that it took effect. */
  noteReport(replica: Replica): void {
    const { sentinel, promoted } = this;
    const { role, follows, linkUp } = replica.report;
    if (replica === this.chosen && role === "master" && this.state === "wait_promotion") {
      this.confirmPromotion(replica);
    }
    const progress = this.progress.get(replica);
    if (!progress || !promoted || role !== "slave") return;
    if (progress.stage === "sent" && follows && sameAddress(follows, promoted.address)) {
      progress.stage = "inprog";
      sentinel.emit("notice", "+slave-reconf-inprog", replica);
    }
    if (progress.stage === "inprog" && linkUp) {
      progress.stage = "done";
      sentinel.emit("notice", "+slave-reconf-done", replica);
    }
  }

  private get overdue(): boolean {
    return this.sentinel.nowMs - this.stateSinceMs > this.master.settings["failover-timeout"];
  }

  /** Ends with the reason, if the attempt is given up. */
  private *run(): Ticks<string | undefined> {
    const { sentinel, master } = this;
    const patience = Math.min(
      sentinel.periods["election-timeout"],
      master.settings["failover-timeout"],
    );
    while (!isElected(sentinel, master, this.epoch) && !this.forced) {
      if (sentinel.nowMs - master.attemptMs > patience) return "not-elected";
      yield;
    }
    sentinel.emit("warning", "+elected-leader", master);
    if (sentinel.crashesAt("crash-after-election")) return undefined;
    this.enter("select_slave");
    sentinel.emit("warning", "+failover-state-select-slave", master);
    yield;

    const ranking = rankReplicas(sentinel, master);
    master.lastChoice = { at: sentinel.server.clock.nanos(), ranking };
    const chosen = (this.chosen = winnerOf(ranking));
    if (!chosen) return "no-good-slave";
    sentinel.emit("warning", "+selected-slave", chosen);
    this.enter("send_slaveof_noone");
    sentinel.emit("notice", "+failover-state-send-slaveof-noone", chosen);
    yield;

    if (!(yield* this.waitUntil(() => chosen.linked))) return "slave-timeout";
    orderToFollow(sentinel, chosen, undefined);
    this.enter("wait_promotion");
    sentinel.emit("notice", "+failover-state-wait-promotion", chosen);
    const isPromoted = (): boolean => this.promoted !== undefined;
    if (!(yield* this.waitUntil(isPromoted))) return "slave-timeout";

    yield* this.repointOthers(chosen);
    sentinel.emit("warning", "+failover-end", master);
    this.enter("update_config");
    return undefined;
  }

  private *waitUntil(condition: () => boolean): Ticks<boolean> {
    while (!condition()) {
      if (this.overdue) return false;
      yield;
    }
    return true;
  }

  private confirmPromotion(replica: Replica): void {
    const { sentinel, master } = this;
    this.promoted = replica;
    master.configEpoch = this.epoch;
    this.enter("reconf_slaves");
    sentinel.save();
    sentinel.emit("warning", "+promoted-slave", replica);
    if (sentinel.crashesAt("crash-after-promotion")) return;
    sentinel.emit("warning", "+failover-state-reconf-slaves", master);
    // The next tick's hello messages carry the news.
    for (const instance of master.instances) instance.helloSentMs = NEVER;
  }

  /** A few at a time, since a replica that needs a full sync serves nobody while it loads. */
  private *repointOthers(promoted: Replica): Ticks {
    const { sentinel, master, progress } = this;
    const order = (replica: Replica, event: string): void => {
      orderToFollow(sentinel, replica, promoted.address);
      progress.set(replica, { stage: "sent", sentMs: sentinel.nowMs });
      sentinel.emit("notice", event, replica);
    };
    for (;;) {
      this.giveUpOnUnheededOrders();
      const left = [...master.replicas].filter(
        (replica) => replica !== promoted && progress.get(replica)?.stage !== "done",
      );
      const untold = left.filter((replica) => replica.linked && !progress.has(replica));
      const busy = left.filter((replica) => progress.has(replica)).length;
      const room = Math.max(0, master.settings["parallel-syncs"] - busy);
      for (const replica of untold.splice(0, room)) order(replica, "+slave-reconf-sent");
      if (!promoted.down && this.overdue) {
        sentinel.emit("warning", "+failover-end-for-timeout", master);
        for (const replica of untold) order(replica, "+slave-reconf-sent-be");
        return;
      }
      if (!promoted.down && left.every((replica) => replica.down)) return;
      yield;
    }
  }

  private giveUpOnUnheededOrders(): void {
    const { sentinel } = this;
    for (const [replica, progress] of this.progress) {
      const waitedMs = sentinel.nowMs - progress.sentMs;
      if (progress.stage === "sent" && waitedMs > sentinel.periods["slave-reconf-timeout"]) {
        progress.stage = "done";
        sentinel.emit("notice", "-slave-reconf-sent-timeout", replica);
      }
    }
  }

  private enter(state: FailoverState): void {
    this.state = state;
    this.stateSinceMs = this.sentinel.nowMs;
  }
}
