import { ticks } from "d3-array";
import { type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ViewsView } from "../../../lab/views/views";
import type { Mark, Observer } from "../../../lab/views/views-model";
import { textWidth } from "../../kit/text-width";
import { useSize } from "../../kit/use-size";
import { Glyph } from "./Glyph";
import styles from "./Lanes.module.css";
import { formatSeconds } from "./words";

/** Marks of one kind that come this close together are drawn as one. */
const BURST_MS = 1500;
const DETECTION: readonly Mark["kind"][] = ["suspected", "failed", "told"];
const LABEL_WIDTH = 100;
const TICK_WIDTH = 36;
const LARGEST_MARK = 19;

type Scale = (ms: number) => number;

interface Burst extends Mark {
  readonly x: number;
  readonly tier: number;
  readonly names: string[];
}

/** Steps may be microseconds apart, so a mark moves right to clear the one before it in its tier. */
function placeMarks(marks: readonly Mark[], x: Scale, pitch: number, tiers: number): Burst[] {
  const bursts: Burst[] = [];
  for (const mark of marks) {
    const same = bursts.findLast(({ kind, at }) => kind === mark.kind && mark.at - at < BURST_MS);
    const tier = DETECTION.includes(mark.kind) ? 0 : tiers - 1;
    const clear = (bursts.findLast((burst) => burst.tier === tier)?.x ?? -Infinity) + pitch;
    if (same) same.names.push(mark.about);
    else bursts.push({ ...mark, names: [mark.about], tier, x: Math.max(x(mark.at), clear) });
  }
  return bursts;
}

interface LaneProps {
  readonly observer: Observer;
  readonly view: ViewsView;
  readonly x: Scale;
  readonly pitch: number;
  readonly tiers: number;
}

function Lane({ observer, view: { time, protocol }, x, pitch, tiers }: LaneProps): ReactNode {
  const { t } = useTranslation("views");
  const { name, stretches, marks } = observer;
  const shown = marks.filter(({ at }) => at >= time.from);
  return (
    <div className={styles.lane}>
      <b className={styles.name}>{name}</b>
      {stretches.map(({ standing, since }, index) => {
        const left = x(since);
        const width = x(stretches.at(index + 1)?.since ?? time.now) - left;
        // Every master starts like this, and it is no news.
        const kind = standing === "down" && since < BURST_MS ? "starting" : standing;
        // A role that has ended has marks where its label would be.
        const isLabelled = kind === "down" || kind === "stopped" || index === stretches.length - 1;
        const label = t(`stretches.${kind}`);
        const fits =
          kind === "starting" ? width > textWidth(label) + 8 : isLabelled && width > LABEL_WIDTH;
        return (
          <span
            key={index}
            className={styles.stretch}
            data-kind={kind}
            style={{ left, width }}
            title={label}
          >
            {fits && label}
          </span>
        );
      })}
      {placeMarks(shown, x, pitch, tiers).map((burst, index) => (
        <span
          key={index}
          className={styles.mark}
          style={{ left: burst.x, top: `${(100 * (burst.tier + 0.5)) / tiers}%` }}
          title={`${formatSeconds(burst.at)}: ${t(`legend.${protocol}.${burst.kind}`)} (${burst.names.join(", ")})`}
        >
          <Glyph kind={burst.kind} />
        </span>
      ))}
    </div>
  );
}

/** Each node's story through time. */
export function Lanes({ view }: { readonly view: ViewsView }): ReactNode {
  const { t } = useTranslation("views");
  const [ref, { width, height }] = useSize();
  const { from, now, to } = view.time;
  const along: Scale = (ms) => Math.round((Math.max(0, ms - from) / (to - from)) * width);
  const x: Scale = (ms) => along(Math.min(ms, now));
  const laneHeight = Math.floor(height / (view.observers.length + 1));
  const pitch = Math.min(LARGEST_MARK, laneHeight);
  const tiers = laneHeight >= 2 * (LARGEST_MARK - 1) ? 2 : 1;
  const faults = view.faults.filter(({ at }) => at >= from);
  const crowds = (index: number): boolean =>
    index + 1 < faults.length && x(faults[index + 1].at) - x(faults[index].at) < LABEL_WIDTH;
  // A fault's label tells the time too, so the ticks give way to it.
  const times = ticks(from, to, width / LABEL_WIDTH).filter(
    (ms) =>
      along(ms) < width - TICK_WIDTH &&
      faults.every(({ at }) => Math.abs(x(at) - along(ms)) > LABEL_WIDTH + TICK_WIDTH),
  );
  return (
    <div
      ref={ref}
      className={styles.lanes}
      style={{ "--glyph": `${pitch - 1}px` } as CSSProperties}
      role="img"
      aria-label={t("lanes.label")}
    >
      <div>
        {times.map((ms) => (
          <span key={ms} className={styles.tick} style={{ left: along(ms) }}>
            {ms / 1000} s
          </span>
        ))}
      </div>
      {faults.map(({ kind, at }, index) => (
        <span key={index} className={styles.fault} style={{ left: x(at) }}>
          {!crowds(index) && (
            <span data-flipped={x(at) > width - LABEL_WIDTH}>
              {t(`faults.${kind}`)} {formatSeconds(at)}
            </span>
          )}
        </span>
      ))}
      {view.observers.map((observer) => (
        <Lane key={observer.name} {...{ observer, view, x, pitch, tiers }} />
      ))}
    </div>
  );
}
