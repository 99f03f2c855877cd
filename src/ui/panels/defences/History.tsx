import { scaleLinear } from "d3-scale";
import { memo, type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { Kind } from "../../../actors/outage/service";
import type { Nanos } from "../../../common/time";
import type { DefencePoint, DefencesView } from "../../../lab/views/defences";
import { TimeTicks } from "../../kit/Axes";
import { formatCount } from "../../kit/format";
import type { Size } from "../../kit/use-size";
import { Drawing } from "../traffic/Drawing";
import type { Span } from "../traffic/series";
import { FATES, KINDS, shareOf } from "./fates";
import styles from "./History.module.css";

const LEAST = { width: 430, height: 124 };
const LEFT = 84;
const [STRIP, GAP, AXIS] = [15, 3, 13];
/** A trial may be over in microseconds, and must still be seen. */
const THINNEST = 4;
const LETTER = 6.5;
const TRIPPED = ["open", "half-open"] as const;

interface Stretch {
  readonly from: Nanos;
  to: Nanos;
  readonly state: string;
}

/** Joins neighbouring windows that are in the same state. */
function stretchesOf(
  { points, window }: DefencesView,
  stateOf: (point: DefencePoint) => string | undefined,
): Stretch[] {
  const stretches: Stretch[] = [];
  for (const point of points) {
    const [state, latest] = [stateOf(point), stretches.at(-1)];
    const from = point.end - window;
    if (latest?.to === from && latest.state === state) latest.to = point.end;
    else if (state) stretches.push({ from, to: point.end, state });
  }
  return stretches;
}

/** The breaker's states while it was switched on, with its trials last so that they lie on top. */
function breakerStretches(view: DefencesView): Stretch[] {
  return stretchesOf(view, ({ breakerOn }) => (breakerOn ? "on" : undefined))
    .flatMap((on) =>
      view.breaker.map(({ at, state }, index) => ({
        from: Math.max(on.from, at),
        to: Math.min(on.to, view.breaker.at(index + 1)?.at ?? Infinity),
        state,
      })),
    )
    .filter(({ from, to }) => from <= to)
    .sort((a, b) => Number(a.state === "half-open") - Number(b.state === "half-open"));
}

interface HistoryProps {
  readonly view: DefencesView;
  readonly span: Span;
  /** Both sides have the row if either needs it, so that their charts line up. */
  readonly breakerRow: boolean;
}

function Rows({ view, span, breakerRow, width, height }: HistoryProps & Size): ReactNode {
  const { t } = useTranslation("defences");
  const hatching = useId();
  const { points, window, lanes } = view;
  const x = scaleLinear([span.from, span.to], [LEFT, width]);
  const top = (breakerRow ? 2 : 1) * (STRIP + GAP);
  const tall = (height - top - AXIS - GAP) / 2;

  const strip = (title: string, y: number, stretches: readonly Stretch[]): ReactNode => (
    <g className={styles.strip} transform={`translate(0 ${y})`}>
      <text className={styles.name} y={11}>
        {title}
      </text>
      <rect className={styles.track} x={LEFT} width={width - LEFT} height={STRIP} />
      {stretches.length === 0 && points.length > 0 && (
        <text x={(LEFT + width) / 2} y={11}>
          {t("unused")}
        </text>
      )}
      {stretches.map(({ from, to, state }, at) => {
        const wide = Math.max(state === "half-open" ? THINNEST : 0, x(to) - x(from));
        const name = t(`states.${state}`, state);
        return (
          <g key={at} data-state={state}>
            <rect x={x(from)} width={wide} height={STRIP}>
              <title>{name}</title>
            </rect>
            {wide > Math.max(name.length * LETTER, 4 * LETTER) && (
              <text x={x(from) + wide / 2} y={11}>
                {name}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );

  const band = (kind: Kind, row: number): ReactNode => (
    <g key={kind} transform={`translate(0 ${top + row * (tall + GAP)})`}>
      <text className={styles.name} data-kind={kind} y={tall / 2 - 2}>
        {t(`kinds.${kind}`)}
      </text>
      <text
        className={styles.toll}
        y={tall / 2 + 11}
        data-tone={lanes[kind].failures > 0 ? "bad" : undefined}
      >
        {t("failures", { n: formatCount(lanes[kind].failures) })}
      </text>
      <rect className={styles.track} x={LEFT} width={width - LEFT} height={tall} />
      {FATES.map((fate, rank) => {
        const columns = points.map((point) => {
          const fates = point[kind];
          if (fates[fate] === 0) return "";
          const floor = tall * (1 - shareOf(fates, ...FATES.slice(0, rank)));
          return `M${x(point.end - window)} ${floor}v${-tall * shareOf(fates, fate)}H${x(point.end)}V${floor}Z`;
        });
        const fill = fate === "refused" ? `url(#${hatching})` : "var(--paint)";
        return <path key={fate} data-fate={fate} fill={fill} d={columns.join("")} />;
      })}
    </g>
  );

  return (
    <>
      <pattern
        id={hatching}
        className={styles.hatching}
        width={5}
        height={5}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width={5} height={5} />
        <rect width={1.5} height={5} />
      </pattern>
      {strip(
        "Redis",
        0,
        stretchesOf(view, ({ condition }) => condition),
      )}
      {breakerRow && strip(t("breaker"), STRIP + GAP, breakerStretches(view))}
      {KINDS.map(band)}
      <TimeTicks x={x} width={width} height={height} />
    </>
  );
}

const stamp = ({ view, ...rest }: HistoryProps & Size): string =>
  JSON.stringify([view.points.at(-1), rest]);

/** A window closes five times a second, and frames come sixty times. */
const SteadyRows = memo(Rows, (before, after) => stamp(before) === stamp(after));

/** What became of each service's requests over time, under the states of Redis and the breaker. */
export function History(props: HistoryProps): ReactNode {
  const { t } = useTranslation("defences");
  return (
    <>
      <Drawing className={styles.history} label={t("history")} least={LEAST}>
        {(size) => <SteadyRows {...props} {...size} />}
      </Drawing>
      <p className={styles.legend}>
        {FATES.map((fate) => (
          <span key={fate} data-fate={fate}>
            {t(`fates.${fate}`)}
          </span>
        ))}
        {props.breakerRow &&
          TRIPPED.map((state) => (
            <span key={state} data-state={state}>
              {t(`states.${state}`)}
            </span>
          ))}
      </p>
    </>
  );
}
