// How long a sandbox whose clock is running can be left alone. It makes up the time when it wakes.
import type { AgendaView } from "../../lab/views/agenda";

/** What a reader can see of a world. */
export interface Sight {
  readonly panel: boolean;
  readonly transport: boolean;
  /** The author wants every heartbeat drawn. */
  readonly autoplay: boolean;
}

export interface Circumstances {
  readonly sight: Sight;
  readonly agenda: AgendaView;
  /** Since the reader last did something to it. */
  readonly unattendedMs: number;
  /** Since that, or since anything fell due. */
  readonly quietMs: number;
  /** The page's clock. */
  readonly nowMs: number;
}

const ATTENTION_MS = 2000;
/** Long enough to watch a failover. */
const ATTENTION_TO_TROUBLE_MS = 45_000;
const SHORTEST_MS = 250;
const SECOND_MS = 1000;
const MINUTE_MS = 60_000;

export function restOfSandbox(circumstances: Circumstances): number {
  const { sight, agenda, unattendedMs, quietMs, nowMs } = circumstances;
  const attentionMs = agenda.troubled && sight.panel ? ATTENTION_TO_TROUBLE_MS : ATTENTION_MS;
  if (sight.autoplay || unattendedMs < attentionMs) return 0;
  const countsDown = sight.panel && agenda.expiryMs < Infinity;
  // A countdown shows tenths in its last minute.
  if (countsDown && agenda.expiryMs < MINUTE_MS) return SHORTEST_MS;
  const dueMs = Math.min(agenda.expiryMs, agenda.timeoutMs);
  // On the beat, so that no second is skipped.
  const beatMs = countsDown || sight.transport ? SECOND_MS - (nowMs % SECOND_MS) : Infinity;
  // For what no agenda holds, such as a save that is under way, it looks ever more seldom.
  const lookMs = Math.min(Math.max(SECOND_MS, quietMs), MINUTE_MS);
  return Math.min(Math.max(dueMs, SHORTEST_MS), beatMs, lookMs);
}
