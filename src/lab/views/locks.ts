import type { Statement } from "../../actors/actor";
import { BoxOffice } from "../../actors/locks/box-office";
import { Failover } from "../../actors/locks/failover";
import { LOCK } from "../../actors/locks/job";
import { type LockKey, peekKey } from "../../actors/locks/lock-key";
import type { Doing, Lease, LockMark } from "../../actors/locks/lock-log";
import { namesFor } from "../../actors/locks/redisson";
import type { Verdict } from "../../actors/locks/seats";
import { REMEMBERED, type Span } from "../../actors/locks/track";
import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import { findExhibit, type ViewSource } from "./source";

export type { Doing, Lease, LockMark, Span };

export interface WorkerLane {
  readonly name: string;
  readonly onlyReads: boolean;
  readonly doing: readonly Span<Doing>[];
  readonly paused: readonly Span<true>[];
  /** As of now. It is undefined while the worker rests. */
  readonly state: Doing | undefined;
  readonly isPaused: boolean;
  readonly statement: Statement | undefined;
}

export interface LocksView {
  readonly now: Nanos;
  /** The stretch of time to draw. It scrolls once the run goes on past its end. */
  readonly window: readonly [Nanos, Nanos];
  readonly running: boolean;
  readonly lanes: readonly WorkerLane[];
  readonly leases: readonly Span<Lease>[];
  readonly overlaps: readonly Span<readonly number[]>[];
  readonly marks: readonly LockMark[];
  readonly deadlocked: boolean;
  /** The time without a master. */
  readonly failover: Span<{ readonly master: string; readonly replica: string }> | undefined;
  readonly name: Bytes;
  readonly key: LockKey | undefined;
  /** Connections that wait for news of a release. */
  readonly subscribers: number;
  /** The latest fencing token that Redis has issued, and the highest that the store has seen. */
  readonly tokens: { readonly issued: Bytes; readonly seen: number } | undefined;
  readonly tally: Readonly<Record<Verdict, number>>;
  readonly scripts: Readonly<Record<string, Bytes>>;
}

/** Leaves room on the right for a lease that has yet to run out. */
const AHEAD = REMEMBERED / 8;

export function locksView(source: ViewSource): LocksView | undefined {
  const office = findExhibit(source, BoxOffice);
  if (!office) return undefined;
  const { now } = source;
  const { log, seats, process, method } = office;
  const { server } = process;
  const end = now <= REMEMBERED ? REMEMBERED : now + Math.min(AHEAD, now - REMEMBERED);
  const window = [end - REMEMBERED, end] as const;
  const recent = <State>(spans: readonly Span<State>[]): Span<State>[] =>
    spans.filter(({ to = now }) => to >= window[0]);
  const { channel, readWriteChannel, counter } = namesFor(LOCK);
  const listeners = (name: Bytes): number => server.pubsub.channels.byName.get(name)?.size ?? 0;
  const issued = peekKey(process, counter)?.entries.at(0)?.name;
  const fenced = issued !== undefined || seats.highestToken > 0;
  return {
    ...{ now, window, running: server.running, deadlocked: log.deadlocked },
    lanes: log.lanes.map(({ worker: { name, onlyReads, statement }, doing, paused }) => ({
      ...{ name, onlyReads, statement },
      doing: recent(doing.spans),
      paused: recent(paused.spans),
      state: doing.state,
      isPaused: paused.state === true,
    })),
    leases: recent(log.leases.spans),
    overlaps: recent(log.overlaps.spans),
    marks: log.marks.filter(({ time }) => time >= window[0]),
    failover: describeFailover(findExhibit(source, Failover)),
    name: LOCK,
    key: log.key,
    subscribers: listeners(channel) + listeners(readWriteChannel),
    tokens: fenced ? { issued: issued ?? "0", seen: seats.highestToken } : undefined,
    tally: { ...seats.tally },
    scripts: method.scripts,
  };
}

function describeFailover(failover: Failover | undefined): LocksView["failover"] {
  if (failover?.diedAt === undefined) return undefined;
  const { diedAt, promotedAt, master, replica } = failover;
  return { from: diedAt, to: promotedAt, state: { master: master.name, replica: replica.name } };
}
