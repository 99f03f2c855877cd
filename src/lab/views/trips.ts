import { type Message, TRIPS_KEPT, type Turn } from "../../actors/batching/audit";
import { Bank } from "../../actors/batching/bank";
import { MICROSECOND, type Nanos } from "../../common/time";
import { findExhibit, type ViewSource } from "./source";

export type { Message, Turn } from "../../actors/batching/audit";

/** Room for the server's part of a round trip, and for the label at the end of the axis. */
const SLACK = 40 * MICROSECOND;

/** The latest audit. `elapsed` and `from` count from its start. */
export interface TripsView {
  readonly accounts: number;
  readonly trueTotal: number;
  readonly begun: boolean;
  readonly ended: boolean;
  /** Absent until the end, and after a failure. */
  readonly total?: number;
  readonly startedAt: Nanos;
  readonly elapsed: Nanos;
  /** The part of the audit that the diagram covers. */
  readonly from: Nanos;
  readonly span: Nanos;
  readonly trips: number;
  readonly reads: number;
  readonly accountsRead: number;
  readonly cuts: readonly number[];
  readonly messages: readonly Message[];
  readonly turns: readonly Turn[];
}

export function tripsView(source: ViewSource): TripsView | undefined {
  const bank = findExhibit(source, Bank);
  if (!bank) return undefined;
  const { audit, trueTotal, roundTrip } = bank;
  const startedAt = audit?.startedAt ?? source.now;
  const until = audit?.endedAt ?? source.now;
  const from = audit?.tripStarts.at(0) ?? startedAt;
  return {
    ...{ trueTotal, startedAt },
    accounts: bank.accounts.length,
    begun: audit !== undefined,
    ended: audit?.endedAt !== undefined,
    total: audit?.total,
    elapsed: until - startedAt,
    from: from - startedAt,
    span: Math.max(TRIPS_KEPT * (roundTrip + SLACK), until - from),
    trips: audit?.trips ?? 0,
    reads: audit?.reads ?? 0,
    accountsRead: audit?.accountsRead ?? 0,
    cuts: [...(audit?.cuts ?? [])],
    messages: audit?.messages.map((message) => ({ ...message })) ?? [],
    turns: audit?.turns.map((turn) => ({ ...turn })) ?? [],
  };
}
