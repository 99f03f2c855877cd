import type { Bytes } from "../../common/bytes";
import type { Random } from "../../common/random";
import { isErrorReply } from "../../common/resp/reply";
import type { Actor } from "../actor";
import { causeOf, REDIS_DOWN } from "../app/failure";
import { Redis } from "../app/redis";
import { showAccount, showHeadline } from "./browsing.listing";
import type { ClusterClient } from "./cluster-client";

/** One hash tag for all of a large tenant's keys, which therefore fill one slot. */
export const BIG_SHOP = "{shop:526}";
const HEADLINE_COPIES = 32;
const ACCOUNT_SHARE = 0.1;
const THREADS = 200;

interface Habits {
  readonly use: { readonly tags: boolean; readonly copies: boolean };
  readonly users: number;
  readonly shopItems: number;
  /** The shares of all requests that go to the headline, and to the big shop. */
  readonly hotShare: () => number;
  readonly shopShare: number;
}

export type Browsing = (site: Pick<Habits, "use"> & { redis: Redis }, id: number) => Actor;

/** A site whose users' keys are spread over a cluster. */
export class Marketplace {
  crossSlotErrors = 0;
  failures = 0;
  private busyThreads = 0;
  private readonly redis = new Redis((argv) => this.send(argv));

  constructor(
    private readonly client: ClusterClient,
    private readonly habits: Habits,
  ) {}

  /** What the cluster holds at the start. */
  get keys(): Bytes[] {
    const { users, shopItems } = this.habits;
    const keys = ["headline"];
    for (let copy = 0; copy < HEADLINE_COPIES; copy++) keys.push(`headline:${copy}`);
    for (let id = 0; id < users; id++)
      keys.push(this.userKey(id, "name"), this.userKey(id, "cart"));
    for (let id = 0; id < shopItems; id++) keys.push(`${BIG_SHOP}:item:${id}`);
    return keys;
  }

  /** Says whether the request was answered. */
  *serve(random: Random): Actor<boolean> {
    const page = this.choosePage(random);
    try {
      if (++this.busyThreads > THREADS) throw REDIS_DOWN;
      yield* page;
      return true;
    } catch (thrown) {
      causeOf(thrown);
      this.failures++;
      return false;
    } finally {
      this.busyThreads--;
    }
  }

  private choosePage(random: Random): Actor<unknown> {
    const { redis } = this;
    const { use, users, shopItems, hotShare, shopShare } = this.habits;
    const [roll, id, item] = [random.fraction(), random.below(users), random.below(shopItems || 1)];
    if (roll < hotShare()) return showHeadline({ redis, use }, id);
    if (roll > 1 - ACCOUNT_SHARE) return showAccount({ redis, use }, id);
    if (roll < hotShare() + shopShare) return redis.get(`${BIG_SHOP}:item:${item}`);
    return redis.get(this.userKey(id, "name"));
  }

  private userKey(id: number, part: string): Bytes {
    return this.habits.use.tags ? `{user:${id}}:${part}` : `user:${id}:${part}`;
  }

  private *send(argv: readonly Bytes[]): ReturnType<Redis["call"]> {
    const answer = yield* this.client.call(argv);
    if (!answer) throw REDIS_DOWN;
    const { reply } = answer;
    if (isErrorReply(reply) && reply.text.startsWith("CROSSSLOT")) this.crossSlotErrors++;
    return reply;
  }
}
