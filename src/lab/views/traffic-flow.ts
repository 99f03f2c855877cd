import type { Application } from "../../actors/app/application";
import type { Request } from "../../actors/app/request";
import { type Nanos, SECOND } from "../../common/time";

const DOTS_PER_LINK = 50;

/** A real request that has lately set out along a link. */
export interface Dot {
  readonly number: number;
  readonly link: "in" | "out" | "redis" | "database";
  /** From 0 to 1. */
  readonly progress: number;
  readonly look: "request" | "bot" | "good" | "default" | "bad";
}

export interface Flow {
  /** One request in this many is drawn. Arrivals decide it, so both sides draw the same ones. */
  readonly stride: number;
  readonly dots: readonly Dot[];
}

const LOOKS = { answered: "good", notFound: "good", degraded: "default", failed: "bad" } as const;

/** A link is crossed in microseconds, so a dot takes `travel` to show what began at its start. */
export function flowOf({ requests, log }: Application, now: Nanos, travel: Nanos): Flow {
  const onALink = (log.peakRate("arrived") * travel) / SECOND;
  let stride = 1;
  while (onALink > stride * DOTS_PER_LINK) stride *= 2;
  const dots: Dot[] = [];
  const draw = (request: Request): void => {
    const { number, kind, arrivedAt, ending } = request;
    if (number % stride !== 0) return;
    const add = (link: Dot["link"], time: Nanos | undefined, look: Dot["look"]): void => {
      if (time === undefined || now - time >= travel) return;
      dots.push({ number, link, progress: (now - time) / travel, look });
    };
    const look = kind === "crawler" ? "bot" : "request";
    add("in", arrivedAt, look);
    add("redis", request.timeAt("redis"), look);
    add("database", request.timeAt("database"), look);
    if (ending) add("out", ending.at, LOOKS[ending.outcome]);
  };
  requests.active.forEach(draw);
  for (const request of requests.finishedLatestFirst()) {
    if (now - (request.ending?.at ?? 0) >= travel) break;
    draw(request);
  }
  return { stride, dots };
}
