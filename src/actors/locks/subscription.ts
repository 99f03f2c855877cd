import type { Bytes } from "../../common/bytes";
import { isArrayReply } from "../../common/resp/reply";
import type { Nanos } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import type { Actor } from "../actor";
import { REDIS_DOWN, REDIS_ERROR } from "../app/failure";
import { RedisClient } from "../redis-client";

/** A writer's release lets every reader in. Any other has room for one. */
const WAKE_ALL = "1";

/** One application server's ear on a lock's channel, shared by its threads that wait for the lock. */
export class Subscription {
  /** The threads that are trying for the lock. */
  members = 0;
  /** Messages are kept, or one that came between a refusal and the wait would be missed. */
  private permits = 0;
  private readonly sleepers = new Set<() => void>();
  private client: RedisClient | undefined;

  constructor(
    private readonly process: RedisProcess,
    private readonly channel: Bytes,
    private readonly background: (actor: Actor) => void,
  ) {}

  /** Subscribes, unless that has been done and the connection still stands. */
  *open(): Actor {
    if (this.client?.connected) return;
    const client = (this.client = new RedisClient(this.process));
    const reply = yield* client.call(["SUBSCRIBE", this.channel]);
    if (reply === undefined || !isArrayReply(reply)) {
      client.close();
      throw reply === undefined ? REDIS_DOWN : REDIS_ERROR;
    }
    this.background(this.listen(client));
  }

  close(): void {
    this.client?.close();
  }

  /** False if `patience` ran out with no message. */
  *wait(patience: Nanos): Actor<boolean> {
    const { scheduler } = this.process.sim;
    if (this.permits === 0) {
      yield (resume): void => {
        const sleeper = (): void => {
          if (this.sleepers.delete(sleeper)) resume();
        };
        this.sleepers.add(sleeper);
        if (patience < Infinity) scheduler.at(scheduler.now + patience, sleeper);
      };
    }
    if (this.permits === 0) return false;
    this.permits--;
    return true;
  }

  private *listen(client: RedisClient): Actor {
    for (let heard; (heard = yield* client.receive());) {
      const count = isArrayReply(heard) && heard[2] === WAKE_ALL ? this.members : 1;
      this.permits += count;
      this.rouse(count);
    }
    // Nothing more can be heard, so everyone tries again, and subscribes again.
    this.rouse(this.members);
  }

  private rouse(count: number): void {
    for (const sleeper of [...this.sleepers].slice(0, count)) sleeper();
  }
}
