import { cumsum, sum } from "d3-array";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ShardingView } from "../../../lab/views/sharding";
import { formatShare } from "../../kit/format";
import { nodeColour } from "../../kit/node-colours";
import { useSize } from "../../kit/use-size";
import styles from "./ShardingPanel.module.css";

const LABEL = 52;
const BAR = 9;
const HEAD = 18;
const GAP = 6;

/** Each server's keys before and after. A pale ribbon stays where it was. */
export function Flows({ view }: { readonly view: ShardingView }): ReactNode {
  const { t } = useTranslation("sharding");
  const [ref, { width, height }] = useSize();
  const { flows, names, keys, additions } = view;
  const scale = Math.max(0, height - HEAD - GAP * names.length) / keys;
  const before = flows.map((row) => sum(row));
  const after = names.map((_, to) => sum(flows, (row) => row[to]));
  const topsOf = (counts: number[]): number[] =>
    Array.from(cumsum(counts), (upTo, at) => HEAD + (upTo - counts[at]) * scale + at * GAP);
  const [left, right] = [LABEL + BAR, width - LABEL - BAR];
  const [leaving, arriving] = [topsOf(before), topsOf(after)];
  const ribbons = flows.flatMap((row, from) =>
    row.map((count, to) => {
      const [y0, y1, thick, middle] = [leaving[from], arriving[to], count * scale, width / 2];
      leaving[from] += thick;
      arriving[to] += thick;
      const there = `M${left} ${y0}C${middle} ${y0} ${middle} ${y1} ${right} ${y1}v${thick}`;
      const back = `C${middle} ${y1 + thick} ${middle} ${y0 + thick} ${left} ${y0 + thick}z`;
      const opacity = from === to ? 0.16 : 0.72;
      return (
        <path key={`${from} ${to}`} d={there + back} fill={nodeColour(from)} opacity={opacity} />
      );
    }),
  );
  const column = (counts: number[], x: number, textX: number, anchor: "start" | "end"): ReactNode =>
    topsOf(counts).map((top, at) =>
      counts[at] === 0 ? null : (
        <g key={at}>
          <rect
            x={x}
            y={top}
            width={BAR}
            height={counts[at] * scale}
            rx={2}
            fill={nodeColour(at)}
          />
          <text x={textX} y={top + (counts[at] * scale) / 2 + 4} textAnchor={anchor}>
            <tspan fontWeight={700}>{names[at]}</tspan> {formatShare(counts[at] / keys)}
          </text>
        </g>
      ),
    );
  return (
    <div ref={ref} className={styles.flows}>
      <svg role="img" aria-label={t("flows")}>
        {ribbons}
        {column(before, LABEL, LABEL - 3, "end")}
        {column(after, right, right + BAR + 3, "start")}
        {additions.length === 0 ? (
          <text x={width / 2} y={11} textAnchor="middle" fontWeight={650}>
            {t("shares")}
          </text>
        ) : (
          <g className={styles.quiet}>
            <text x={left} y={11} textAnchor="end">
              {t("before")}
            </text>
            <text x={right} y={11}>
              {t("after")}
            </text>
          </g>
        )}
      </svg>
    </div>
  );
}
