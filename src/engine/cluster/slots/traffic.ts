import type { Bytes } from "../../../common/bytes";
import type { Nanos } from "../../../common/time";
import type { ClusterNode } from "../node";

const REMEMBERED_REDIRECTS = 24;
const WINDOW_MS = 1000;

export interface Redirect {
  readonly kind: "MOVED" | "ASK";
  readonly key: Bytes;
  readonly slot: number;
  readonly to: ClusterNode;
  readonly at: Nanos;
}

/** What a node has served and sent elsewhere. Only observers read it: Redis 7.0 keeps no such count. */
export class SlotTraffic {
  /** Commands by slot in the latest whole second, without those of a migration. */
  lastSecond: ReadonlyMap<number, number> = new Map();
  readonly totals = { served: 0, MOVED: 0, ASK: 0 };
  /** Oldest first. */
  readonly redirects: Redirect[] = [];
  private thisSecond = new Map<number, number>();
  private window = 0;

  served(slot: number): void {
    this.totals.served++;
    this.thisSecond.set(slot, (this.thisSecond.get(slot) ?? 0) + 1);
  }

  redirected(redirect: Redirect): void {
    this.totals[redirect.kind]++;
    if (this.redirects.push(redirect) > REMEMBERED_REDIRECTS) this.redirects.shift();
  }

  tick(nowMs: number): void {
    const window = Math.floor(nowMs / WINDOW_MS);
    if (window === this.window) return;
    this.window = window;
    this.lastSecond = this.thisSecond;
    this.thisSecond = new Map();
  }
}
