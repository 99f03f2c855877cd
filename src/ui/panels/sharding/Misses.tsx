import { scaleLinear } from "d3-scale";
import { area, curveStepBefore } from "d3-shape";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ShardingView } from "../../../lab/views/sharding";
import { formatMoment, formatShare } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import styles from "./ShardingPanel.module.css";

const MARGIN = { left: 38, top: 26, bottom: 16 };

/** The share of requests that the cache did not answer. */
export function Misses({ view }: { readonly view: ShardingView }): ReactNode {
  const { t } = useTranslation("sharding");
  const [ref, { width, height }] = useSize();
  const { misses, now, duration, additions } = view;
  const end = Math.max(now, duration);
  const x = scaleLinear([end - duration, end], [MARGIN.left, width]);
  const y = scaleLinear([0, 1], [height - MARGIN.bottom, MARGIN.top]);
  const shape = area<(typeof misses)[number]>(
    ({ end }) => x(end),
    y(0),
    ({ share }) => y(share),
  );
  return (
    <div ref={ref} className={styles.misses}>
      <svg role="img" aria-label={t("misses")}>
        <text y={11} fontWeight={650}>
          {t("misses")}
        </text>
        <text x={width} y={11} textAnchor="end" fontWeight={650}>
          {formatShare(misses.at(-1)?.share ?? 0)}
        </text>
        <g className={styles.quiet}>
          {[0, 0.5, 1].map((share) => (
            <g key={share} transform={`translate(0 ${y(share)})`}>
              <path d={`M${MARGIN.left} 0H${width}`} stroke="var(--line)" />
              <text x={MARGIN.left - 4} y={4} textAnchor="end">
                {formatShare(share)}
              </text>
            </g>
          ))}
          {additions
            .filter((at) => at >= end - duration)
            .map((at, nth) => (
              <g key={nth} transform={`translate(${x(at)} 0)`}>
                <path d={`M0 ${y(1)}V${y(0)}`} stroke="var(--mark)" strokeDasharray="3 3" />
                <text y={height - 2} textAnchor="middle">
                  +1
                </text>
              </g>
            ))}
          <text x={width} y={height - 2} textAnchor="end">
            {formatMoment(end)}
          </text>
        </g>
        <path
          d={shape.curve(curveStepBefore)(misses.filter((it) => it.end >= end - duration)) ?? ""}
          fill="var(--danger)"
          stroke="var(--danger)"
          opacity={0.75}
        />
      </svg>
    </div>
  );
}
