// The stations on a request's way, each drawn as the thing that it is named after.
import { range } from "d3-array";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatCompact, formatCount, formatDuration, formatShare } from "../../kit/format";
import type { PartProps, Plan } from "./layout";
import styles from "./Pipeline.module.css";

const LEVER_ANGLES = { closed: 0, "half-open": -18, open: -42 };
const COIN = 8;

interface LabelsProps {
  readonly plan: Plan;
  readonly at: keyof Plan["stations"];
  readonly title: string;
  readonly bad?: boolean;
  /** Where the reading goes, if not under the whole figure. */
  readonly y?: number;
  readonly children: string;
}

/** A station's name above it, and its reading below. */
export function Labels({ plan, at, title, bad, y, children }: LabelsProps): ReactNode {
  const { middle } = plan.stations[at];
  return (
    <>
      <text className={styles.title} x={middle} y={plan.top - 4}>
        {title}
      </text>
      <text x={middle} y={y ?? plan.bottom + 13} data-tone={bad ? "bad" : undefined}>
        {children}
      </text>
    </>
  );
}

/** What only details pass through is as tall as their lane. */
function upperBox(
  { top, lanes, stations }: Plan,
  at: "breaker" | "cache",
): Record<"x" | "y" | "width" | "height" | "rx", number> {
  const { x, width } = stations[at];
  return { x, y: top, width, height: 2 * (lanes.details - top), rx: 5 };
}

export function Breaker({ view, plan }: PartProps): ReactNode {
  const { t } = useTranslation("defences");
  if (!view.use.breaker) return null;
  const state = view.breaker.at(-1)?.state ?? "closed";
  const box = upperBox(plan, "breaker");
  const reach = Math.min(box.width - 14, 0.75 * box.height);
  const hinge = `${plan.stations.breaker.middle - reach / 2} ${plan.lanes.details + 5}`;
  return (
    <g className={styles.breaker} data-state={state}>
      <rect className={styles.box} {...box} />
      <g transform={`translate(${hinge})`}>
        <line x2={reach} style={{ rotate: `${LEVER_ANGLES[state]}deg` }} />
        <circle r={3.5} />
        <circle cx={reach} r={3.5} />
      </g>
      <Labels plan={plan} at="breaker" title={t("breaker")} y={box.y + box.height + 13}>
        {t(`states.${state}`)}
      </Labels>
    </g>
  );
}

export function Cache({ view: { redis }, plan }: PartProps): ReactNode {
  const { t } = useTranslation("defences");
  const { condition, warmth, backlog } = redis;
  const box = upperBox(plan, "cache");
  const level = (box.height - 4) * warmth;
  const floor = box.y + box.height;
  const trouble = condition === "down" || condition === "jammed" ? condition : undefined;
  const figures = { down: "✕", jammed: formatDuration(backlog, 2), up: formatShare(warmth) };
  return (
    <g className={styles.cache} data-trouble={trouble}>
      <rect className={styles.box} {...box} />
      <rect
        className={styles.level}
        x={box.x + 2}
        y={floor - 2 - level}
        width={box.width - 4}
        height={level}
        rx={3}
      />
      <text className={styles.figure} x={plan.stations.cache.middle} y={plan.lanes.details + 5}>
        {figures[trouble ?? "up"]}
      </text>
      <Labels plan={plan} at="cache" title="Redis" y={floor + 13} bad={trouble !== undefined}>
        {t(`cache.${trouble ?? "up"}`)}
      </Labels>
    </g>
  );
}

export function Bucket({ view, plan }: PartProps): ReactNode {
  const { t } = useTranslation("defences");
  if (!view.use.limit) return null;
  const { tokens, size, refill } = view.bucket;
  const { top, bottom } = plan;
  const { x, width, middle } = plan.stations.bucket;
  const columns = Math.floor((width - 8) / COIN);
  const room = Math.min(size, columns * Math.floor((bottom - top - 6) / COIN));
  return (
    <g className={styles.bucket}>
      <path d={`M${x - 3} ${top}L${x + 3} ${bottom}h${width - 6}L${x + width + 3} ${top}`} />
      {range(Math.ceil((room * tokens) / size)).map((coin) => (
        <circle
          key={coin}
          cx={middle + ((coin % columns) - (columns - 1) / 2) * COIN}
          cy={bottom - 2 - (Math.floor(coin / columns) + 0.5) * COIN}
          r={COIN / 2 - 0.6}
        />
      ))}
      {tokens < size / 2 && (
        <g transform={`translate(${middle} ${top + 12})`}>
          <text>+{formatCompact(refill)}/s</text>
          <circle className={styles.drip} cy={COIN + 2} r={COIN / 2 - 0.6} />
        </g>
      )}
      <Labels plan={plan} at="bucket" title={t("bucket.title")} bad={tokens < size / 10}>
        {`${tokens} / ${size}`}
      </Labels>
    </g>
  );
}

/** A tank that fills with waiting queries. Above the line, their callers time out. */
export function Store({ view: { database }, plan }: PartProps): ReactNode {
  const { t } = useTranslation("defences");
  const { busy, size, waiting, hopeless } = database;
  const { x, width, middle } = plan.stations.store;
  const height = plan.bottom - plan.top;
  const limit = 0.7 * height;
  const level = Math.min(height - 4, (limit * (busy + waiting)) / (size + hopeless));
  const drowned = waiting > hopeless;
  return (
    <g className={styles.store} data-strained={drowned}>
      <rect className={styles.box} x={x} y={plan.top} width={width} height={height} rx={5} />
      <rect
        className={styles.level}
        x={x + 2}
        y={plan.bottom - 2 - level}
        width={width - 4}
        height={level}
        rx={3}
      />
      <path d={`M${x} ${plan.bottom - 2 - limit}h${width}`} />
      <rect
        className={styles.plate}
        x={middle - 25}
        y={plan.bottom - limit - 18}
        width={50}
        height={14}
        rx={3}
      />
      <text x={middle} y={plan.bottom - limit - 7}>
        {t("store.timeout")}
      </text>
      <Labels plan={plan} at="store" title={t("store.title")} bad={drowned}>
        {t("store.queue", { n: formatCount(waiting) })}
      </Labels>
    </g>
  );
}
