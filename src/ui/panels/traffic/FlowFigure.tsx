import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { TrafficView } from "../../../lab/views/traffic";
import type { Journey } from "../../../lab/views/traffic-journey";
import { formatCompact, formatCount, formatShare } from "../../kit/format";
import type { Size } from "../../kit/use-size";
import { Dots } from "./Dots";
import { Drawing } from "./Drawing";
import styles from "./FlowFigure.module.css";
import { type Box, type Lane, layOut } from "./geometry";
import { recent } from "./series";

const CELL = 6;
const THREE_LINES = 46;
const LEAST = { width: 430, height: 126 };

interface NodeProps {
  readonly box: Box;
  readonly title: string;
  readonly lines: readonly string[];
  readonly state?: "strained" | "down";
  /** How much of it is in use, from 0 to 1. */
  readonly filled?: number;
  /** The followed request is here. */
  readonly visited?: boolean;
}

function Node({ box, title, lines, state, filled, visited }: NodeProps): ReactNode {
  const { x, y, width, height } = box;
  const block = 14 * (lines.length + 1) + (filled === undefined ? 0 : 8);
  const top = (height - block) / 2;
  return (
    <g
      className={styles.node}
      transform={`translate(${x} ${y})`}
      data-state={state}
      data-visited={visited}
    >
      <rect width={width} height={height} rx={8} />
      {[title, ...lines].map((text, at) => (
        <text key={at} x={width / 2} y={top + 11 + 14 * at}>
          {text}
        </text>
      ))}
      {filled !== undefined && (
        <g className={styles.gauge} transform={`translate(10 ${top + block - 5})`}>
          <rect width={width - 20} height={5} rx={2.5} />
          <rect width={(width - 20) * Math.min(1, filled)} height={5} rx={2.5} />
        </g>
      )}
    </g>
  );
}

interface LabelProps {
  readonly lane: Lane;
  readonly tone?: "bad";
  readonly children: string;
}

function LaneLabel({ lane: { x1, x2, y, spread }, tone, children }: LabelProps): ReactNode {
  return (
    <text className={styles.label} x={(x1 + x2) / 2} y={y - spread - 8} data-tone={tone}>
      {children}
    </text>
  );
}

interface FlowFigureProps {
  readonly view: TrafficView;
  readonly journey: Journey | undefined;
  readonly onFollow: (number: number) => void;
}

function Flow({ view, journey, onFollow, size }: FlowFigureProps & { size: Size }): ReactNode {
  const { t } = useTranslation("traffic");
  const cells = useId();
  const { threads, database, redis, breaker, flow } = view;
  const { arrived, ended, failed, wronglyAbsent, hits, redisCalls, dbQueries } = recent(view);
  const layout = layOut(size);
  const { boxes, lanes, roomy } = layout;
  const { queue } = boxes;
  const rate = (key: "in" | "good" | "bad" | "redis" | "database", value: number): string =>
    t(`flow.${key}.${roomy ? "long" : "short"}`, { n: formatCompact(Math.round(value)) });
  const place = journey && !journey.ending ? journey.legs.at(-1)?.place : undefined;
  const letDown = failed + wronglyAbsent;
  const queued = queue.width * Math.min(1, database.waiting / Math.max(1, database.queueLimit));
  const crawled = flow.dots.some(({ look }) => look === "bot");
  const showsHits = redis.running && ended > 0 && boxes.redis.height >= THREE_LINES;
  const tripped = breaker === "open" || breaker === "half-open";

  return (
    <>
      <pattern
        id={cells}
        x={queue.x + queue.width}
        y={queue.y}
        width={CELL}
        height={CELL}
        patternUnits="userSpaceOnUse"
      >
        <circle className={styles.waiter} cx={CELL / 2} cy={CELL / 2} r={CELL / 2 - 0.6} />
      </pattern>
      <g className={styles.queue} data-visited={place === "database-queue"}>
        <rect {...queue} />
        <rect
          {...queue}
          x={queue.x + queue.width - queued}
          width={queued}
          fill={`url(#${cells})`}
        />
        <text
          x={queue.x + queue.width / 2}
          y={queue.y - 5}
          data-tone={database.waiting > database.size ? "bad" : undefined}
        >
          {t("flow.queue", { n: formatCount(database.waiting) })}
        </text>
      </g>
      <Dots dots={flow.dots} layout={layout} onFollow={onFollow} />
      <LaneLabel lane={lanes.in}>{rate("in", arrived)}</LaneLabel>
      <LaneLabel lane={lanes.out} tone={letDown > 0 ? "bad" : undefined}>
        {letDown > 0 ? rate("bad", letDown) : rate("good", ended)}
      </LaneLabel>
      <LaneLabel lane={lanes.redis}>{rate("redis", redisCalls)}</LaneLabel>
      <LaneLabel
        lane={lanes.database}
        tone={tripped || dbQueries > database.capacity ? "bad" : undefined}
      >
        {tripped ? t(`flow.${breaker}`) : rate("database", dbQueries)}
      </LaneLabel>
      {tripped && (
        <path
          className={styles.breaker}
          d={`M${lanes.database.x1 + 12} ${queue.y}v${queue.height}`}
        />
      )}
      <Node
        box={boxes.users}
        title={t("flow.users")}
        lines={[
          t("flow.dot"),
          t("flow.stride", { n: flow.stride }),
          ...(crawled ? [t("flow.bots")] : []),
        ]}
      />
      <Node
        box={boxes.app}
        title={t("flow.app")}
        lines={[
          t("flow.threads"),
          `${threads.busy} / ${threads.size}`,
          ...(threads.waiting > 0 ? [t("flow.queue", { n: formatCompact(threads.waiting) })] : []),
        ]}
        filled={threads.busy / threads.size}
        state={threads.waiting > 0 ? "strained" : undefined}
        visited={place === "app" || place === "thread-queue" || place === "connection-queue"}
      />
      <Node
        box={boxes.redis}
        title="Redis"
        lines={[
          redis.running ? t("flow.keys", { n: formatCount(redis.keys) }) : t("flow.down"),
          ...(showsHits ? [t("flow.hits", { share: formatShare(hits / ended) })] : []),
        ]}
        state={redis.running ? undefined : "down"}
        visited={place === "redis"}
      />
      <Node
        box={boxes.database}
        title={t("flow.store")}
        lines={[t("flow.busy", { busy: database.busy, size: database.size })]}
        filled={database.busy / database.size}
        state={database.waiting > database.size ? "strained" : undefined}
        visited={place === "database"}
      />
    </>
  );
}

export function FlowFigure(props: FlowFigureProps): ReactNode {
  const { t } = useTranslation("traffic");
  return (
    <Drawing className={styles.figure} label={t("flow.label")} least={LEAST}>
      {(size) => <Flow {...props} size={size} />}
    </Drawing>
  );
}
