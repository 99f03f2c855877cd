import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SECOND } from "../../../common/time";
import type { SentinelView } from "../../../lab/views/sentinel";
import { formatCount } from "../../kit/format";
import styles from "./Lanes.module.css";

const TICKS = 6;

interface Props {
  readonly history: NonNullable<SentinelView["history"]>;
}

/** Who was master when, and whom each client wrote to. */
export function Lanes({ history: { lanes, casualties, now, end } }: Props): ReactNode {
  const { t } = useTranslation("sentinel");
  const across = (from: number, to: number): { left: string; width: string } => ({
    left: `${(100 * from) / end}%`,
    width: `${(100 * (to - from)) / end}%`,
  });
  const seconds = scaleLinear()
    .domain([0, end / SECOND])
    .ticks(TICKS);
  return (
    <div className={styles.lanes} role="group" aria-label={t("lanes.label")}>
      {lanes.map(([name, spans]) => (
        <div key={name} className={styles.lane}>
          <b>{name}</b>
          <div className={styles.track}>
            {spans.map(({ from, state, of }, index) => (
              <div
                key={from}
                className={styles.span}
                data-state={state}
                style={across(from, spans.at(index + 1)?.from ?? now)}
              >
                <span>{t(`lanes.${state}`, { of })}</span>
              </div>
            ))}
            {casualties
              .filter(({ node }) => node === name)
              .map(({ from, to, count, gone }) => (
                <div
                  key={from}
                  className={styles.casualties}
                  data-gone={gone}
                  style={across(from, to)}
                >
                  <span>
                    {t(gone ? "lanes.lost" : "lanes.stranded", { writes: formatCount(count) })}
                  </span>
                </div>
              ))}
          </div>
        </div>
      ))}
      <div className={styles.axis} aria-hidden>
        {seconds.map((second) => (
          <span key={second} style={across(second * SECOND, second * SECOND)}>
            {second} s
          </span>
        ))}
      </div>
    </div>
  );
}
