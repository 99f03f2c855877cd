import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import panel from "./LocksPanel.module.css";
import { Bar, Hatch, Pin } from "./shapes";
import styles from "./Timeline.module.css";

const SIZE = 18;
const MIDDLE = SIZE / 2;
const HATCH = "lock-legend-hatch";

const SAMPLES = [
  ["waiting", <Bar phase="waiting" x={0} width={SIZE} row={{ top: 0, height: SIZE }} />],
  ["denied", <path className={styles.tries} d="M4 5v8M9 5v8M14 5v8" />],
  ["woken", <Pin kind="woken" x={MIDDLE} y={MIDDLE} />],
  ["renewed", <Pin kind="renewed" x={MIDDLE} y={MIDDLE} />],
  ["expired", <circle className={styles.expiry} cx={MIDDLE} cy={MIDDLE} r={4} />],
  [
    "exposed",
    <>
      <Hatch id={HATCH} />
      <Bar
        phase="exposed"
        x={1}
        width={SIZE - 2}
        row={{ top: 3, height: SIZE - 6 }}
        hatch={HATCH}
      />
    </>,
  ],
] as const;

/** The marks that are too small to carry their own names. */
export const Legend = memo(function Legend(): ReactNode {
  const { t } = useTranslation("locks");
  return (
    <ul className={panel.legend}>
      {SAMPLES.map(([name, sample]) => (
        <li key={name}>
          <svg width={SIZE} height={SIZE} aria-hidden>
            {sample}
          </svg>
          {t(`legend.${name}`)}
        </li>
      ))}
    </ul>
  );
});
