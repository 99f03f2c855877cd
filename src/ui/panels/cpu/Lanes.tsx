import { group } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MICROSECOND } from "../../../common/time";
import type { CpuView, Lane } from "../../../lab/views/cpu";
import { formatDuration } from "../../kit/format";
import { textWidth } from "../../kit/text-width";
import { useSize } from "../../kit/use-size";
import styles from "./Cpu.module.css";

const NAMES_WIDTH = 92;
const AXIS_HEIGHT = 16;
const TALLEST_LANE = 120;
/** A lower lane has no room for words. */
const LABELLED_LANE = 15;
const PIXELS_A_MICROSECOND = 11;
const TICK = 10 * MICROSECOND;
/** Only the latest waits are tied to their holders, or the lines would hide the lanes. */
const TIES_SHOWN = 5;

type OnDetail = (text: string) => void;

/** One lane for each thread, over the last few tens of microseconds. */
export function Lanes({ view, onDetail }: { view: CpuView; onDetail: OnDetail }): ReactNode {
  const { t } = useTranslation("cpu");
  const [ref, { width, height }] = useSize();
  const { lanes, now } = view;
  const fitting = (Math.max(1, width - NAMES_WIDTH) / PIXELS_A_MICROSECOND) * MICROSECOND;
  const window = Math.min(view.window, fitting);
  const x = scaleLinear([now - window, now], [NAMES_WIDTH, width]).clamp(true);
  const pitch = Math.min(TALLEST_LANE, (height - AXIS_HEIGHT) / lanes.length);
  const bottom = pitch * lanes.length;
  const middleOf = (lane: number): number => (lane + 0.5) * pitch;
  const ties = lanes
    .flatMap(({ spans }, waiter) =>
      spans.flatMap(({ start, holder }) =>
        holder !== undefined && start > now - window ? { start, waiter, holder } : [],
      ),
    )
    .sort((a, b) => a.start - b.start)
    .slice(-TIES_SHOWN);
  const ticks = Array.from({ length: Math.ceil(window / TICK - 0.2) }, (_, at) => at * TICK);
  return (
    <div ref={ref} className={styles.lanes}>
      {pitch > 0 && (
        <svg width={width} height={height} role="img" aria-label={t("figure")}>
          {lanes.map((lane, index) => (
            <g key={index} transform={`translate(0 ${middleOf(index)})`}>
              <LaneRow lane={lane} x={x} pitch={pitch} onDetail={onDetail} />
            </g>
          ))}
          {ties.map(({ start, waiter, holder }) => (
            <g key={`${waiter} ${start}`} className={styles.tie}>
              <line x1={x(start)} x2={x(start)} y1={middleOf(waiter)} y2={middleOf(holder)} />
              <circle cx={x(start)} cy={middleOf(holder)} r={3} />
            </g>
          ))}
          {ticks.map((ago) => (
            <text key={ago} x={x(now - ago)} y={bottom + 12} textAnchor={ago ? "middle" : "end"}>
              {ago ? `−${formatDuration(ago)}` : t("now")}
            </text>
          ))}
        </svg>
      )}
    </div>
  );
}

interface LaneRowProps {
  readonly lane: Lane;
  readonly x: ScaleLinear<number, number>;
  readonly pitch: number;
  readonly onDetail: OnDetail;
}

function LaneRow({ lane: { role, number, spans }, x, pitch, onDetail }: LaneRowProps): ReactNode {
  const { t } = useTranslation("cpu");
  const [left, right] = x.range();
  const tall = pitch * 0.76;
  const bars = spans
    .map(({ chore, start, end }) => ({ chore, at: x(start), wide: x(end) - x(start) }))
    .filter(({ wide }) => wide > 0);
  // A hairline between neighbours tells one call from the next.
  const outline = ({ at, wide }: (typeof bars)[number]): string =>
    `M${at},${-tall / 2}h${Math.max(0.8, wide - 0.7)}v${tall}H${at}z`;
  return (
    <>
      <g onClick={() => onDetail(t(`roles.${role}.about`))} className={styles.lane}>
        <text x={left - 7} dy="0.34em" textAnchor="end" fontSize={Math.min(12, pitch)}>
          {t(`roles.${role}.name`, { number })}
        </text>
        <rect x={left} y={-tall / 2} width={Math.max(0, right - left)} height={tall} />
        {bars.length === 0 && pitch >= LABELLED_LANE && (
          <text x={left + 8} dy="0.34em" className={styles.idle}>
            {t(`roles.${role}.idle`)}
          </text>
        )}
      </g>
      {[...group(bars, ({ chore }) => chore)].map(([chore, ofChore]) => {
        const name = t(`chores.${chore}.name`);
        const least = pitch < LABELLED_LANE ? Infinity : textWidth(name, 8.5);
        return (
          <g key={chore} data-chore={chore} onClick={() => onDetail(t(`chores.${chore}.about`))}>
            <path d={ofChore.map(outline).join("")} />
            {ofChore.map(
              ({ at, wide }, index) =>
                wide > least && (
                  <text key={index} x={at + wide / 2} dy="0.34em" textAnchor="middle">
                    {name}
                  </text>
                ),
            )}
          </g>
        );
      })}
    </>
  );
}
