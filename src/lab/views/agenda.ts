import { surveyDeadlines } from "../../engine/inspect/deadlines";
import { remedies } from "../../sim/network/faults";
import type { ViewSource } from "./source";

const BUCKETS_READ = 256;
/** A key that is still there this long after its deadline is waiting for a command. */
const OVERDUE_MS = 2000;

/** What will happen even if nobody does anything. Times are from now, and Infinity for never. */
export interface AgendaView {
  readonly expiryMs: number;
  /** Until a blocked client gives up. */
  readonly timeoutMs: number;
  /** A node or a path is out of order, so the others may act on it. */
  readonly troubled: boolean;
}

export function agendaView({ server, network, wallMs }: ViewSource): AgendaView {
  const servers = new Set([server, ...network.nodes.map((node) => node.server)]);
  let expiryMs = Infinity;
  let timeoutMs = Infinity;
  for (const { running, databases, blocking } of servers) {
    if (!running) continue;
    surveyDeadlines(databases, BUCKETS_READ, (unixMs) => {
      if (unixMs > wallMs - OVERDUE_MS) expiryMs = Math.min(expiryMs, unixMs - wallMs);
    });
    for (const { wait } of blocking.clients) {
      timeoutMs = Math.min(timeoutMs, (wait?.deadline ?? Infinity) - wallMs);
    }
  }
  return { expiryMs, timeoutMs, troubled: remedies(network.sim).length > 0 };
}
