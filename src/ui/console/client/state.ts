import type { Nanos } from "../../../common/time";
import type { ConsoleState } from "../../../lab/protocol";

export interface ClientState {
  readonly connection: ConsoleState;
  /** Where its first command will go, in a world of several nodes. */
  readonly home?: ConsoleState["node"];
  /** A request is on its way, so there is no prompt. */
  readonly busy: boolean;
  /** Lines that wait their turn. */
  readonly queued: number;
  /** Lines of the last reply that `more` can still bring. */
  readonly remainingLines: number;
  readonly block?: { readonly since: Nanos; readonly timeoutMs?: number };
  /** Counts changes to the transcript. */
  readonly revision: number;
}

export function nodeOf({ connection, home }: ClientState): ConsoleState["node"] {
  return connection.node ?? home;
}

export function promptFor(state: ClientState): string {
  const { mode, db, inTransaction } = state.connection;
  if (mode === "disconnected") return "not connected> ";
  const marks = [
    db > 0 && `[${db}]`,
    inTransaction && "(TX)",
    mode === "subscribed" && "(subscribed mode)",
  ];
  return `${nodeOf(state)?.address ?? "127.0.0.1:6379"}${marks.filter(Boolean).join("")}> `;
}

/** Whether Ctrl-C has anything to stop. */
export function isOccupied({ busy, queued, connection: { mode } }: ClientState): boolean {
  return busy || queued > 0 || mode === "subscribed" || mode === "monitoring";
}
