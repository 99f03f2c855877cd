import { ConsoleFeed } from "./console-feed";
import type { ConsoleAddress, ConsoleEvent } from "./protocol";
import type { Timeline } from "./timeline";

/** Gathers what the page's consoles are to be told, and lets it go when it is safe to. */
export class Switchboard {
  private readonly byAddress = new Map<string, ConsoleFeed>();
  private readonly outbox: ConsoleEvent[] = [];

  constructor(private readonly timeline: Timeline) {}

  get feeds(): Iterable<ConsoleFeed> {
    return this.byAddress.values();
  }

  /**
   * Redis may answer before a write is in its AOF: behind a slow fsync, or while a new AOF is being
   * made. The sandbox promises more, so it shows no such reply until the disk has caught up.
   */
  get repliesOutranDisk(): boolean {
    const { isSandbox, branch } = this.timeline;
    if (!isSandbox || !this.outbox.some(({ kind }) => kind === "reply" || kind === "push")) {
      return false;
    }
    // No timer runs in a paused process or during a script, so its disk might never catch up.
    return [...branch.head.worlds[0].consoles.values()].some(
      ({ node }) => !node.settled && !node.paused && !node.server.scripts.running?.busy,
    );
  }

  feed({ console, side }: ConsoleAddress): ConsoleFeed {
    const key = `${side}:${console}`;
    const feed = this.byAddress.get(key) ?? new ConsoleFeed({ console, side }, this.outbox);
    this.byAddress.set(key, feed);
    return feed;
  }

  /** Takes over what the consoles of an earlier run have yet to hear. */
  takeOverFrom(earlier: Switchboard): void {
    for (const feed of earlier.feeds) feed.cutOff();
    this.outbox.push(...earlier.outbox);
  }

  catchUp(realMs: number): void {
    const { branch, still, inPast } = this.timeline;
    if (still) return;
    for (const feed of this.feeds) {
      feed.catchUp(branch.shown.worlds[feed.address.side], inPast, realMs);
    }
  }

  take(): ConsoleEvent[] {
    return this.repliesOutranDisk ? [] : this.outbox.splice(0);
  }
}
