import { type KeyChange, KeyHistory } from "../observers/keys";
import { type Report, reportOn } from "./memory/report";
import { Survey } from "./memory/survey";
import type { Address } from "./memory/tiles";
import { observerOf, type ViewSource } from "./source";

/** While the first survey goes on, its picture is drawn again at each of this many stages. */
const PREVIEWS = 10;
const LARGE_KEYS = 100_000;
/** Under traffic the data never stands still, so the next survey waits a frame for each of these. */
const KEYS_PER_FRAME_OF_REST = 200;
const LONGEST_REST = 30;

export interface MemoryView extends Report {
  readonly usedBytes: number;
  /** A survey takes long enough for its progress to be worth showing. */
  readonly isLarge: boolean;
  /** Of the survey under way, or 1. */
  readonly progress: number;
  /** The map shows only the keys that have been reached so far. */
  readonly partial: boolean;
  /** Building the view again would bring it further. */
  readonly unsettled: boolean;
}

export interface Surveys {
  latest: Survey;
  /** It stays on show until the next is done. */
  finished?: Survey;
  /** Frames since the data was seen to differ from it. */
  rested: number;
  /** What a console had last changed when `latest` began. A newer change ends the rest. */
  typed: KeyChange | undefined;
  drawn?: { readonly of: Survey; readonly stamp: string; readonly report: Report };
}

/** `sides` has one address for each world. */
export function memoryView(source: ViewSource, params: { sides: readonly Address[] }): MemoryView {
  const { server } = source;
  const surveys = advanceSurveys(source);
  const { latest, finished } = surveys;
  const shown = finished ?? latest;
  const address = params.sides.at(source.side) ?? { path: [] };
  const stamp = JSON.stringify([Math.floor(shown.progress * PREVIEWS), address]);
  if (surveys.drawn?.of !== shown || surveys.drawn.stamp !== stamp) {
    surveys.drawn = { of: shown, stamp, report: reportOn(shown.roots, address) };
  }
  return {
    ...surveys.drawn.report,
    usedBytes: server.memory.usedBytes,
    isLarge: latest.expected > LARGE_KEYS,
    progress: latest.progress,
    partial: !finished,
    unsettled: !latest.done || latest.version !== versionOf(source),
  };
}

function advanceSurveys(source: ViewSource): Surveys {
  const { server, viewCache } = source;
  const { typed } = observerOf(source, KeyHistory);
  const version = versionOf(source);
  if (viewCache.surveys?.latest.server !== server || viewCache.surveys.latest.isOutgrown) {
    viewCache.surveys = { latest: new Survey(server, version), rested: 0, typed };
  }
  const { surveys } = viewCache;
  if (surveys.latest.done && surveys.latest.version !== version) {
    const rest = Math.min(LONGEST_REST, surveys.latest.expected / KEYS_PER_FRAME_OF_REST);
    if (++surveys.rested >= rest || typed !== surveys.typed) {
      Object.assign(surveys, { latest: new Survey(server, version), rested: 0, typed });
    }
  }
  surveys.latest.advance();
  if (surveys.latest.done) surveys.finished = surveys.latest;
  return surveys;
}

/** FLUSHALL, SWAPDB and loading a file change the data with no event for any key. */
function versionOf(source: ViewSource): string {
  const { server } = source;
  const sizes = server.databases.map(({ values }) => values.size);
  return `${observerOf(source, KeyHistory).count} ${server.dirty} ${server.memory.dataBytes} ${sizes.join()}`;
}
