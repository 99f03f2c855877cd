import type { RaceView } from "../../../lab/views/race";

const STORE_GAP = 6;
const DOT_OVERHANG = 2;
const WIDEST_LANE = 200;
const ROW_HEIGHTS = { least: 22, most: 38 };
/** Rows are sized for at least this many, so that a short race does not resize with each move. */
const USUAL_ROWS = 7;

/** In pixels, from the diagram's left edge. */
export interface Geometry {
  readonly laneWidth: number;
  readonly storeWidth: number;
  readonly rowHeight: number;
  readonly lifeline: (mover: number) => number;
  readonly storeLeft: (store: number) => number;
}

export function layOut(view: RaceView, width: number, height: number, rows: number): Geometry {
  const { runners, stores } = view;
  const storeWidth = Math.round(Math.min(130, Math.max(54, width / 7.4)));
  const storeLeft = (store: number): number =>
    width - (stores.length - store) * (storeWidth + STORE_GAP) + STORE_GAP;
  const laneWidth = Math.min(WIDEST_LANE, storeLeft(0) / runners.length);
  const fitting = Math.floor((height - DOT_OVERHANG) / Math.max(rows, USUAL_ROWS));
  return {
    ...{ laneWidth, storeWidth, storeLeft },
    rowHeight: Math.max(ROW_HEIGHTS.least, Math.min(ROW_HEIGHTS.most, fitting)),
    lifeline: (mover) => Math.round(mover * laneWidth + Math.min(16, laneWidth / 5)),
  };
}

const COLOURS = ["execute", "read", "timer", "write"];

/** The colour of an entrant, as the variables that its parts are painted with. */
export function paintOf({ runners }: RaceView, mover: number): Record<string, string> {
  const colour = runners[mover].optional ? "waiting" : COLOURS[mover % COLOURS.length];
  return { "--own": `var(--${colour})`, "--own-soft": `var(--${colour}-soft)` };
}
