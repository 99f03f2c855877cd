import type { Bytes } from "../../common/bytes";
import { isArrayReply, type Reply } from "../../common/resp/reply";
import { MILLISECOND } from "../../common/time";
import { type Actor, type Note, sleep } from "../actor";
import { causeOf } from "../app/failure";
import type { Redisson } from "./redisson";
import type { LockScripts } from "./scripts";
import type { Subscription } from "./subscription";

const QUEUEING: Note = { kind: "at", place: "lock-queue" };

export interface LockPlan {
  readonly name: Bytes;
  /** The field of the hash that counts this thread's holds. */
  readonly owner: Bytes;
  readonly channel: Bytes;
  readonly scripts: LockScripts;
  /** The key that issues fencing tokens. */
  readonly counter?: Bytes;
}

/** `lost` is the watchdog finding the lock gone, and `notHeld` is `unlock` finding that. */
export type LockNews = "granted" | "denied" | "woken" | "renewed" | "lost" | "released" | "notHeld";

/** One thread's handle on a lock: the client's half of Redisson's protocol. */
export class Lock {
  /** The fencing token of the latest grant, if the lock issues them. */
  token = 0;
  private lease = 0;
  private watchdog: object | undefined;

  constructor(
    private readonly client: Redisson,
    readonly plan: LockPlan,
  ) {}

  /** Waits as long as it takes. Naming a lease, in milliseconds, does without the watchdog. */
  *lock(lease?: number): Actor {
    if (yield* this.tryLock(lease)) return;
    yield* this.client.listening(this.plan.channel, (ear) => this.queue(ear, lease));
  }

  *tryLock(lease?: number): Actor<boolean> {
    return (yield* this.attempt(lease)) === undefined;
  }

  /** Gives up one hold. False where Redisson throws, because the lock was no longer this thread's. */
  *unlock(): Actor<boolean> {
    let holds: Reply = null;
    try {
      holds = yield* this.run(this.plan.scripts.release, this.plan.channel);
    } finally {
      if (!holds) this.watchdog = undefined;
    }
    this.client.options.onNews(holds === null ? "notHeld" : "released");
    return holds !== null;
  }

  /**
   * It tries again once subscribed, as the release may have come in between. An expiry publishes
   * nothing, so it also wakes when the holder's lease would have run out.
   */
  private *queue(ear: Subscription, lease?: number): Actor {
    for (;;) {
      yield* ear.open();
      const left = yield* this.attempt(lease);
      if (left === undefined) return;
      yield QUEUEING;
      const heard = yield* ear.wait(left < 0 ? Infinity : (left + 1) * MILLISECOND);
      if (heard) this.client.options.onNews("woken");
    }
  }

  /** What is left of the holder's lease, or undefined if this thread now has the lock. */
  private *attempt(lease?: number): Actor<number | undefined> {
    const { watchdogTimeout, background, onNews } = this.client.options;
    this.lease = lease ?? watchdogTimeout();
    const reply = yield* this.run(this.plan.scripts.acquire, this.plan.counter);
    if (reply !== null && !isArrayReply(reply)) {
      onNews("denied");
      return Number(reply);
    }
    if (reply) this.token = Number(reply[0]);
    if (lease === undefined && !this.watchdog) background(this.keepAlive((this.watchdog = {})));
    onNews("granted");
    return undefined;
  }

  /** A thread of the same process, so whatever stops the holder stops the renewals too. */
  private *keepAlive(watchdog: object): Actor {
    const { process, onNews } = this.client.options;
    for (;;) {
      yield sleep(process.sim.scheduler, (this.lease * MILLISECOND) / 3);
      if (this.watchdog !== watchdog) return;
      try {
        const renewed = yield* this.run(this.plan.scripts.renew);
        if (this.watchdog !== watchdog) return;
        if (!renewed) this.watchdog = undefined;
        onNews(renewed ? "renewed" : "lost");
      } catch (thrown) {
        // Redis may be back before the lease is over.
        causeOf(thrown);
      }
    }
  }

  private run(script: string, secondKey?: Bytes): Actor<Reply> {
    const { name, owner } = this.plan;
    const keys = secondKey === undefined ? [name] : [name, secondKey];
    return this.client.options.redis.call("EVAL", script, keys.length, ...keys, owner, this.lease);
  }
}
