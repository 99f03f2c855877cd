import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Nanos } from "../../../common/time";
import type { StalenessView } from "../../../lab/views/staleness";
import { TimeTicks } from "../../kit/Axes";
import { formatCount } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import styles from "./Lanes.module.css";

const MARGIN = { left: 70, right: 14, bottom: 18 };
/** So that a single stale read shows. */
const THINNEST = 2;

interface LanesProps {
  readonly view: StalenessView;
  readonly now: Nanos;
  readonly from: Nanos;
  readonly to: Nanos;
}

/** A lane for each product: a tick where its price changed, and red while readers got an old one. */
export function Lanes({ view, now, from, to }: LanesProps): ReactNode {
  const { t } = useTranslation("staleness");
  const [measure, { width, height }] = useSize();
  const x = scaleLinear([from, to], [MARGIN.left, width - MARGIN.right]).clamp(true);
  const pitch = Math.max(0, height - MARGIN.bottom) / view.products.length;
  const thickness = 0.6 * pitch;
  const bar = (start: Nanos, end: Nanos): string =>
    `M${x(start)} 0H${Math.max(x(end), x(start) + THINNEST)}v${thickness}H${x(start)}z`;
  const tick = (time: Nanos): string => `M${x(time)} ${-0.14 * pitch}v${0.88 * pitch}`;
  return (
    <>
      <div className={styles.head}>
        <p data-stale={view.staleReads > 0}>
          <b>{formatCount(view.staleReads)}</b> {t("staleReads", { count: view.staleReads })}
        </p>
        {(["change", "fresh", "stale"] as const).map((kind) => (
          <span key={kind} data-kind={kind}>
            {t(`legend.${kind}`)}
          </span>
        ))}
      </div>
      <div ref={measure} className={styles.plot}>
        <svg width={width} height={height} role="img" aria-label={t("figure")}>
          {view.products.map(({ id, changes, spells }, lane) => (
            <g key={id} transform={`translate(0 ${(lane + 0.2) * pitch})`}>
              <text y={thickness / 2} dy="0.35em">
                price:{id}
              </text>
              <path className={styles.ahead} d={bar(from, to)} />
              <path className={styles.fresh} d={bar(from, now)} />
              <path
                className={styles.stale}
                d={spells
                  .map((spell) => (spell.to > from ? bar(spell.from, spell.to) : ""))
                  .join("")}
              />
              <path
                className={styles.change}
                d={changes.map((time) => (time > from ? tick(time) : "")).join("")}
              />
            </g>
          ))}
          <TimeTicks x={x} width={width} height={height} />
        </svg>
      </div>
    </>
  );
}
