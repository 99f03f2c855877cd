import { greatest } from "d3-array";
import type { ReactNode } from "react";
import { MILLISECOND, type Nanos } from "../../../common/time";
import type { LatencyView } from "../../../lab/views/latency";
import { formatDuration } from "../../kit/format";
import { textWidth } from "../../kit/text-width";
import styles from "./Timeline.module.css";
import { commandText } from "./words";

const LINE_HEIGHT = 14;
const SPIKE = MILLISECOND;
const GAP = 7;

interface CalloutsProps {
  readonly view: LatencyView;
  readonly x: (time: Nanos) => number;
  readonly y: (wait: Nanos) => number;
}

/** The height of the worst spike, and a dot for each typed command. The later dots are named first. */
export function Callouts({ view, x, y }: CalloutsProps): ReactNode {
  const peak = view.cumulative ? undefined : greatest(view.spreads, ({ max }) => max);
  const dots = view.typed.map(({ start, end, words }) => ({
    cx: x(end),
    cy: y(end - start),
    name: commandText(words.slice(0, 1)),
    title: `${commandText(words)}: ${formatDuration(end - start)}`,
  }));
  return (
    <>
      {peak && peak.max > SPIKE && (
        <text className={styles.callout} x={x(peak.end)} y={y(peak.max) - 4} textAnchor="end">
          {formatDuration(peak.max)}
        </text>
      )}
      {dots.map(({ cx, cy, name, title }, at) => {
        const crowded = dots
          .slice(at + 1)
          .some(
            (later) =>
              later.cx - cx < textWidth(later.name) + GAP && Math.abs(later.cy - cy) < LINE_HEIGHT,
          );
        return (
          <g key={at}>
            <circle className={styles.typed} cx={cx} cy={cy} r={4}>
              <title>{title}</title>
            </circle>
            <text className={styles.callout} x={cx} y={cy + LINE_HEIGHT + 3} textAnchor="middle">
              {view.cumulative && !crowded && name}
            </text>
          </g>
        );
      })}
    </>
  );
}
