import type { TFunction } from "i18next";
import type { TrafficView } from "../../../lab/views/traffic";
import type { CodeMark } from "../../code/listed";
import { formatCompact } from "../../kit/format";
import type { Following } from "./use-following";

/** Fewer than this come and go too fast to read. */
const SMALLEST_CROWD = 5;

/** The path of a followed request, or else how many requests wait at each line. */
export function markCode(
  views: readonly Pick<TrafficView, "crowds">[],
  journeys: Following["journeys"],
  chosen: Following["chosen"],
  t: TFunction<"traffic">,
): CodeMark[] {
  const onSide = (side: number, text: string): string =>
    views.length === 1 ? text : `${t(side === 0 ? "left" : "right")} ${text}`.trim();
  if (!journeys.some(Boolean)) {
    return views.flatMap(({ crowds }, side) =>
      crowds
        .filter(({ count }) => count >= SMALLEST_CROWD)
        .map(({ file, line, count }) => {
          const label = onSide(side, formatCompact(Number(count.toPrecision(2))));
          return { file, line, kind: "crowd", label };
        }),
    );
  }
  return journeys.flatMap((journey, side) => {
    if (!journey || (chosen && chosen.side !== side)) return [];
    const last = (chosen && journey.legs.at(chosen.leg)?.step) ?? journey.path.length - 1;
    return journey.path
      .slice(0, last + 1)
      .map(({ file, line }, step): CodeMark =>
        step === last
          ? { file, line, kind: "current", label: onSide(side, "◀") }
          : { file, line, kind: "passed" },
      );
  });
}
