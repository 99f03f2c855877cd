// Where times lie along the timeline, as shares of its length.
import type { Nanos } from "../../../common/time";
import type { Mark, Transport } from "../../../lab/protocol";

/** The time at the right end of the track. */
export function spanOf({ end, reached }: Transport): Nanos {
  return Math.max(end ?? 0, reached, 1);
}

export function shareOf(time: Nanos, span: Nanos, stretched: boolean): number {
  const share = Math.min(1, time / span);
  return stretched ? Math.sqrt(share) : share;
}

export function timeAt(share: number, span: Nanos, stretched: boolean): Nanos {
  return Math.round(span * (stretched ? share * share : share));
}

/** The mark closest to a point on the track, if one is within `reach` of it. */
export function markNear(
  transport: Transport,
  share: number,
  reach: number,
  stretched: boolean,
): Mark | undefined {
  let nearest: Mark | undefined;
  for (const mark of transport.marks) {
    const distance = Math.abs(shareOf(mark.time, spanOf(transport), stretched) - share);
    if (distance <= reach) [nearest, reach] = [mark, distance];
  }
  return nearest;
}
