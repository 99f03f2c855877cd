import type { Kind } from "../../../actors/outage/service";
import type { DefencesView } from "../../../lab/views/defences";
import type { Size } from "../../kit/use-size";

/** Each station's width at the narrowest, in the order that a request meets them. */
const WIDTHS = { threads: 80, breaker: 40, cache: 66, bucket: 40, store: 60 };
const NARROWEST = 430;
const INLET = 60;
/** The room for a line of words, above the stations and below them. */
const LINE = 15;

export interface Station {
  readonly x: number;
  readonly width: number;
  readonly middle: number;
}

export interface Plan {
  readonly stations: Readonly<Record<keyof typeof WIDTHS, Station>>;
  readonly top: number;
  readonly bottom: number;
  /** The height at which each service's pipe runs. */
  readonly lanes: Readonly<Record<Kind, number>>;
  /** The width of a full pipe. */
  readonly bore: number;
}

export interface PartProps {
  readonly view: DefencesView;
  readonly plan: Plan;
}

export function layOut({ width, height }: Size): Plan {
  // Of any extra room, the stations take some and the pipes between them the rest.
  const stretch = 1 + 0.55 * (width / NARROWEST - 1);
  const widths = Object.entries(WIDTHS).map(([name, least]) => [name, least * stretch] as const);
  let x = INLET * stretch * stretch;
  const gap = widths.reduce((left, [, each]) => left - each, width - 1 - x) / (widths.length - 1);
  const stations = widths.map(([name, width]) => {
    const station = { x, width, middle: x + width / 2 };
    x += width + gap;
    return [name, station] as const;
  });
  const tall = height - 2 * LINE;
  return {
    stations: Object.fromEntries(stations) as Plan["stations"],
    top: LINE,
    bottom: LINE + tall,
    lanes: { details: LINE + 0.24 * tall, stock: LINE + 0.84 * tall },
    bore: 0.24 * tall,
  };
}
