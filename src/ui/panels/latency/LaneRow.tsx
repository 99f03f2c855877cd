import type { ScaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Bar } from "../../../lab/views/latency/incident";
import { formatDuration } from "../../kit/format";
import { textWidth } from "../../kit/text-width";
import styles from "./Timeline.module.css";
import { nameOf, TONES } from "./words";

export const LANE_HEIGHT = 21;
const BAR_HEIGHT = 17;
const THINNEST = 3;
/** Bold letters are as wide as plain ones of this size. */
const BOLD_SIZE = 13;
/** Either side of a bar, so that a thin one can be hit. */
const REACH = 5;

interface LaneRowProps {
  readonly name: string;
  readonly top: number;
  readonly x: ScaleLinear<number, number>;
  readonly bars: readonly Bar[];
  readonly chosen: number | undefined;
  readonly onPick: (id: number) => void;
}

/** One thread's long stretches of work, or the link's, each named where there is room. */
export function LaneRow({ name, top, x, bars, chosen, onPick }: LaneRowProps): ReactNode {
  const { t } = useTranslation("latency");
  const [left, right] = x.range();
  return (
    <g transform={`translate(0 ${top})`}>
      <rect className={styles.track} x={left} width={right - left} height={BAR_HEIGHT} rx={3} />
      <text className={styles.laneName} x={right + 6} y={BAR_HEIGHT / 2} dy="0.34em">
        {name}
      </text>
      {bars.map((bar, at) => {
        const start = x(bar.start);
        const width = Math.max(THINNEST, x(bar.end) - start);
        const next = bars.at(at + 1);
        const after = (next ? x(next.start) : right) - start - width;
        const title = `${nameOf(bar, t)} · ${formatDuration(bar.end - bar.start)}`;
        const label = [
          title,
          nameOf(bar, t),
          nameOf({ ...bar, words: bar.words.slice(0, 1) }, t),
        ].find((text) => textWidth(text, BOLD_SIZE) + 2 * REACH < Math.max(width, after));
        const inside = label !== undefined && textWidth(label, BOLD_SIZE) + 2 * REACH < width;
        return (
          <g
            key={bar.id}
            className={styles.bar}
            data-tone={TONES[bar.cause]}
            data-chosen={bar.id === chosen}
            onClick={() => onPick(bar.id)}
          >
            <title>{title}</title>
            <rect x={start - REACH} width={width + 2 * REACH} height={BAR_HEIGHT} opacity={0} />
            <rect x={start} width={width} height={BAR_HEIGHT} rx={2} />
            <text
              x={start + (inside ? 0 : width) + REACH}
              y={BAR_HEIGHT / 2}
              dy="0.34em"
              data-inside={inside}
            >
              {label}
            </text>
          </g>
        );
      })}
    </g>
  );
}
