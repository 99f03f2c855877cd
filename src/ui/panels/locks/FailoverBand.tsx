import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BANNER, type PartProps } from "./geometry";
import styles from "./Timeline.module.css";

/** From the master's death until its replica has taken over. */
export function FailoverBand({ view: { failover, window }, geometry }: PartProps): ReactNode {
  const { t } = useTranslation("locks");
  if (!failover || (failover.to ?? Infinity) < window[0]) return null;
  const { x, width } = geometry.extent(failover);
  return (
    <g className={styles.failover}>
      <rect x={x} width={width} y={BANNER} height={geometry.bottom - BANNER} />
      <text x={x + width + 5} y={geometry.seats.middle}>
        {t(failover.to === undefined ? "failover.died" : "failover.promoted", failover.state)}
      </text>
    </g>
  );
}
