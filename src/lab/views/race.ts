import type { Statement } from "../../actors/actor";
import type { Cause } from "../../actors/app/failure";
import type { Heat } from "../../actors/race/heat";
import type { Move, Order, Phrase, Reading, Result, Verdict } from "../../actors/race/race";
import { Stepper } from "../../actors/race/stepper";
import type { Bytes } from "../../common/bytes";
import { layOutReply } from "../../common/resp/layout";
import type { Reply } from "../../common/resp/reply";
import { findExhibit, type ViewSource } from "./source";

const BYTES_SHOWN = 48;

export interface Arrow {
  readonly mover: number;
  /** An index of `stores`, or -1 for a pause. */
  readonly store: number;
  readonly command: Bytes;
  /** The name of a phrase that says what the command means. */
  readonly gloss?: string;
  /** The start of its first line. */
  readonly reply?: Bytes;
}

/** What the stores held at the start, after a move, or after something else had changed them. */
export interface RaceRow {
  readonly arrow?: Arrow;
  readonly readings: readonly Reading[];
}

export interface RunnerView {
  readonly role: Phrase;
  readonly optional: boolean;
  readonly next?: Arrow;
  readonly statement?: Statement;
  readonly ending?: { readonly result?: Result; readonly cause?: Cause };
}

export interface RaceView {
  /** The order that was asked for, and the moves of it that could be made. */
  readonly wanted: Order | undefined;
  readonly order: Order;
  readonly stores: readonly string[];
  readonly runners: readonly RunnerView[];
  readonly rows: readonly RaceRow[];
  /** Once nobody who has to is left to move. */
  readonly verdict?: Verdict;
}

export function raceView(source: ViewSource): RaceView | undefined {
  const stepper = findExhibit(source, Stepper);
  if (!stepper) return undefined;
  const { heat, wanted, busy } = stepper;
  return {
    wanted,
    order: heat.order,
    stores: heat.race.stores,
    runners: heat.runners.map(({ entrant, next, statement, ending }, mover) => ({
      ...{ statement, ending, role: entrant.role, optional: entrant.optional === true },
      next: next && arrowOf(heat, mover, next),
    })),
    rows: rowsOf(stepper),
    verdict: heat.over && !busy && source.server.running ? heat.race.judge() : undefined,
  };
}

function arrowOf({ race }: Heat, mover: number, move: Move, reply?: Reply): Arrow {
  const [line = []] = reply === undefined ? [] : layOutReply(reply);
  const printed = line
    .map(({ bytes }) => bytes.slice(0, BYTES_SHOWN))
    .join("")
    .replace("(integer) ", "");
  return {
    mover,
    store: race.stores.indexOf(move.to ?? ""),
    command: move.command.slice(0, BYTES_SHOWN),
    gloss: move.gloss?.(reply),
    reply: move.to === undefined || printed === "" ? undefined : printed,
  };
}

function rowsOf({ heat, opening, turns, busy }: Stepper): RaceRow[] {
  const rows: RaceRow[] = [{ readings: opening ?? heat.race.read() }];
  const noteChange = (readings: readonly Reading[]): void => {
    const last = rows[rows.length - 1].readings;
    const same = ({ value, expires }: Reading, store: number): boolean =>
      value === last[store].value && expires === last[store].expires;
    if (!readings.every(same)) rows.push({ readings });
  };
  for (const { mover, move, reply, before, after } of turns) {
    noteChange(before);
    rows.push({ arrow: arrowOf(heat, mover, move, reply), readings: after });
  }
  if (!busy) noteChange(heat.race.read());
  return rows;
}
