import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Watcher } from "../../../lab/views/sentinel";
import styles from "./Figures.module.css";
import { columnAt, HEIGHT, WIDTH } from "./stage";
import { accusersIn, type ViewProps } from "./story";

const SUSPECT = { x: WIDTH / 2, y: 13, width: 46, height: 22 };
const DIAL_Y = 61;
const SEATS_Y = 108;
const SEAT_HEIGHT = 17;

/** Each Sentinel's patience runs out round its dial. Below, the verdicts pile up against the quorum. */
export function Verdicts({ view }: ViewProps): ReactNode {
  const { t } = useTranslation("sentinel");
  const { watchers, suspect, quorum, downAfterMs, times, acquitted } = view;
  const radius = Math.min(17, WIDTH / watchers.length / 2 - 4);
  const wordSize = Math.min(11, WIDTH / watchers.length / 4.8);
  const accusers = accusersIn(view);
  const odown = times.odown !== undefined && !acquitted;
  const seats = Math.max(watchers.length, quorum);
  const seatWidth = WIDTH / seats;
  const wordFor = ({ state, silenceMs }: Watcher): string =>
    state === "silent" ? `${(silenceMs / 1000).toFixed(1)} s` : t(`verdict.${state}`);
  const label = t("verdict.label", { agreeing: accusers.length, suspect, quorum });

  return (
    <svg className={styles.figure} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {watchers.map((watcher, index) => {
        const { name, state, silenceMs } = watcher;
        const x = columnAt(index, watchers.length);
        const spent =
          state === "down" ? 1 : state === "silent" ? Math.min(1, silenceMs / downAfterMs) : 0;
        return (
          <g key={name} className={styles.watcher} data-state={state}>
            <line className={styles.ping} x1={x} y1={DIAL_Y} x2={SUSPECT.x} y2={SUSPECT.y} />
            <g transform={`translate(${x} ${DIAL_Y})`}>
              <circle className={styles.face} r={radius} />
              <circle
                className={styles.spent}
                r={radius}
                pathLength={1}
                strokeDasharray={`${spent} 1`}
              />
              <text className={styles.name}>{name}</text>
              <text className={styles.word} y={radius + 13} fontSize={wordSize}>
                {wordFor(watcher)}
              </text>
            </g>
          </g>
        );
      })}
      <g
        className={styles.suspect}
        data-odown={odown}
        data-is={view.suspectIs}
        transform={`translate(${SUSPECT.x} ${SUSPECT.y})`}
      >
        <rect
          x={-SUSPECT.width / 2}
          y={-SUSPECT.height / 2}
          width={SUSPECT.width}
          height={SUSPECT.height}
          rx={6}
        />
        <text className={styles.name}>{suspect}</text>
        {odown && (
          <text className={styles.stamp} x={SUSPECT.width / 2 + 6}>
            ODOWN
          </text>
        )}
      </g>
      {Array.from({ length: seats }, (_, seat) => (
        <g key={seat} className={styles.seat} data-taken={seat < accusers.length}>
          <rect
            x={seat * seatWidth + 2}
            y={SEATS_Y}
            width={seatWidth - 4}
            height={SEAT_HEIGHT}
            rx={4}
          />
          <text x={(seat + 0.5) * seatWidth} y={SEATS_Y + SEAT_HEIGHT / 2}>
            {accusers.at(seat)}
          </text>
        </g>
      ))}
      <path className={styles.bar} d={`M2 ${SEATS_Y + 22}v5H${quorum * seatWidth - 2}v-5`} />
      <text className={styles.barWord} x={Math.max(36, (quorum * seatWidth) / 2)} y={SEATS_Y + 29}>
        {t("verdict.quorum", { quorum })}
      </text>
    </svg>
  );
}
