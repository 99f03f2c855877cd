import type { Bytes } from "../../common/bytes";
import type { RedisProcess } from "../../sim/process";
import { type Actor, spawn } from "../actor";
import type { Redis } from "../app/redis";
import { Lock, type LockNews, type LockPlan } from "./lock";
import { FENCED, READ, REENTRANT, WRITE } from "./scripts";
import { Subscription } from "./subscription";

const WATCHDOG_TIMEOUT_MS = 30_000;

/** What goes with a lock. The braces put each name in the lock's own slot of a cluster. */
export function namesFor(lock: Bytes): Record<"channel" | "readWriteChannel" | "counter", Bytes> {
  return {
    channel: `redisson_lock__channel:{${lock}}`,
    readWriteChannel: `redisson_rwlock:{${lock}}`,
    counter: `redisson_lock_token:{${lock}}`,
  };
}

export interface RedissonOptions {
  readonly process: RedisProcess;
  /** Where to subscribe, if a failover can change it. */
  readonly master?: () => RedisProcess;
  /** Runs the scripts. The watchdog calls it too, so it must take more than one caller at a time. */
  readonly redis: Redis;
  /** A real client's is a UUID. */
  readonly id: Bytes;
  /** The lease, in milliseconds, of a lock that names none. It is renewed at a third of this. */
  readonly watchdogTimeout?: () => number;
  /** Starts the library's own threads, which should stop when the application does. */
  readonly background?: (actor: Actor) => void;
  readonly onNews?: (news: LockNews) => void;
}

/** One application server's lock client. A lock that it hands out belongs to one thread. */
export class Redisson {
  readonly options: Required<RedissonOptions>;
  private readonly subscriptions = new Map<Bytes, Subscription>();

  constructor(options: RedissonOptions) {
    this.options = {
      watchdogTimeout: (): number => WATCHDOG_TIMEOUT_MS,
      master: (): RedisProcess => options.process,
      background: spawn,
      onNews: (): void => undefined,
      ...options,
    };
  }

  getLock(name: Bytes, thread = 1): Lock {
    return new Lock(this, this.plan(name, thread));
  }

  getFencedLock(name: Bytes, thread = 1): Lock {
    const { counter } = namesFor(name);
    return new Lock(this, { ...this.plan(name, thread), scripts: FENCED, counter });
  }

  getReadWriteLock(name: Bytes, thread = 1): { readonly read: Lock; readonly write: Lock } {
    const plan = { ...this.plan(name, thread), channel: namesFor(name).readWriteChannel };
    return {
      read: new Lock(this, { ...plan, scripts: READ }),
      write: new Lock(this, { ...plan, scripts: WRITE, owner: `${plan.owner}:write` }),
    };
  }

  /** The first thread to wait on a channel subscribes, and the last to leave hangs up. */
  *listening<Result>(channel: Bytes, wait: (ear: Subscription) => Actor<Result>): Actor<Result> {
    const { master, background } = this.options;
    const ear = this.subscriptions.get(channel) ?? new Subscription(master(), channel, background);
    this.subscriptions.set(channel, ear);
    ear.members++;
    try {
      return yield* wait(ear);
    } finally {
      if (--ear.members === 0 && this.subscriptions.delete(channel)) ear.close();
    }
  }

  /** Drops its subscriptions, as the kernel does for a process that has died. */
  hangUp(): void {
    for (const ear of this.subscriptions.values()) ear.close();
  }

  private plan(name: Bytes, thread: number): LockPlan {
    const owner = `${this.options.id}:${thread}`;
    return { name, owner, channel: namesFor(name).channel, scripts: REENTRANT };
  }
}
