import { memo, type ReactNode } from "react";
import { shareOf } from "./track-scale";
import { useMarks } from "./use-marks";

/** Marks of one kind that fall in the same one of these slots are drawn once. */
const SLOTS = 200;

/**
 * Placed as shares of the last mark's time, so that a growing timeline only narrows the parent
 * and nothing here is drawn again.
 */
export const Marks = memo(function Marks({
  stretched,
}: {
  readonly stretched: boolean;
}): ReactNode {
  const marks = useMarks();
  const last = marks.at(-1)?.time || 1;
  const drawn = new Map<string, ReactNode>();
  for (const { kind, time } of marks) {
    const share = shareOf(time, last, stretched);
    const key = `${kind} ${Math.round(share * SLOTS)}`;
    if (drawn.has(key)) continue;
    drawn.set(key, <span key={key} data-mark={kind} style={{ left: `${100 * share}%` }} />);
  }
  return [...drawn.values()];
});
