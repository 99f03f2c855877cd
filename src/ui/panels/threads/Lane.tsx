import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Activity, Bar, LaneView, Wait } from "../../../lab/views/thread-lanes";
import type { ThreadsView } from "../../../lab/views/threads";
import { formatCount, formatDuration } from "../../kit/format";
import type { Tone } from "../steps/tone";
import { clientName, useWords } from "../steps/words";
import { fitting, type Geometry, textWidth } from "./geometry";
import { hatch } from "./Hatching";
import { Target } from "./Target";
import styles from "./Timeline.module.css";

const TONES: Readonly<Record<Activity, Tone>> = {
  loop: "waiting",
  timer: "timer",
  accept: "read",
  read: "read",
  serve: "read",
  execute: "execute",
  write: "write",
};

interface LaneProps {
  readonly view: ThreadsView;
  readonly lane: number;
  readonly geometry: Geometry;
  readonly scope: string;
}

/** One thread: what it did, how it waited in between, and whom it has still to serve. */
export function Lane(props: LaneProps): ReactNode {
  const { view, lane, geometry } = props;
  const { t } = useTranslation("threads");
  const words = useWords();
  const { x, left, right, laneHeight, fontSize } = geometry;
  const { bars, waits, echo, queue } = view.lanes[lane];
  const reached = Math.max(view.playhead ?? 0, bars.at(-1)?.end ?? 0);
  const title = words.thread(lane);
  const short = lane === 0 ? t("lanes.mainShort") : t("lanes.ioShort", { lane });
  return (
    <g
      role="group"
      aria-label={title}
      data-lane={lane}
      transform={`translate(0 ${geometry.laneTop(lane)})`}
      fontSize={fontSize}
    >
      <Target subject={{ note: { title, text: t(lane === 0 ? "lanes.main" : "lanes.io") } }}>
        <text y={laneHeight / 2} className={lane === 0 ? styles.strong : styles.name}>
          {left > 60 ? title : short}
        </text>
      </Target>
      <rect x={left} width={right - left} height={laneHeight} rx={3} className={styles.track} />
      {echo.map(({ activity, start, end }, i) => {
        const from = Math.max(x(start), x(reached));
        return (
          <rect
            key={i}
            x={from}
            width={Math.max(0, x(end) - from - 1)}
            height={laneHeight}
            rx={2}
            className={styles.echo}
            data-tone={TONES[activity]}
          />
        );
      })}
      {waits.map((wait, i) => (
        <WaitMark key={i} wait={wait} {...props} />
      ))}
      {bars.map((bar, i) => (
        <BarMark key={i} bar={bar} {...props} />
      ))}
      {view.playhead !== undefined && (
        <Queue queue={queue} from={x(reached) + 7} geometry={geometry} />
      )}
    </g>
  );
}

function WaitMark({ wait, view, lane, geometry, scope }: LaneProps & { wait: Wait }): ReactNode {
  const { t } = useTranslation("threads");
  const { x, laneHeight, fontSize } = geometry;
  const { idleness, start, end } = wait;
  const width = x(end) - x(start);
  const title = t(`waits.${idleness}.title`);
  const { threads, cores, replies } = view;
  const values = { threads, cores, replies, needed: 2 * threads };
  const reason = lane === 0 ? t("waits.atBarrier") : t(`waits.${idleness}.reason`, values);
  // Neighbouring lanes mostly wait alike, so one lane in a few says why.
  const stride = laneHeight < 14 ? 4 : 3;
  const speaks = lane === 0 || lane % stride === Math.min(2, threads - 1);
  const knowsWhy = idleness !== "parked" || (replies ?? Infinity) < values.needed;
  const label = speaks ? fitting(knowsWhy ? [reason, title] : [title], width - 16, fontSize) : "";
  const labelWidth = textWidth(label, fontSize) + 8;
  const text = `${formatDuration(end - start)}. ${t(`waits.${idleness}.about`, values)}`;
  return (
    <Target subject={{ note: { title, text } }} data-wait={idleness}>
      <rect x={x(start)} width={width} height={laneHeight} fill={hatch(scope, idleness)} />
      {label && (
        <g transform={`translate(${x(start) + width / 2} ${laneHeight / 2})`}>
          <rect
            x={-labelWidth / 2}
            y={-Math.min(laneHeight, 16) / 2}
            width={labelWidth}
            height={Math.min(laneHeight, 16)}
            rx={3}
            fill="var(--surface)"
          />
          <text className={styles.waitLabel}>{label}</text>
        </g>
      )}
    </Target>
  );
}

function BarMark({ bar, view, geometry, scope }: LaneProps & { bar: Bar }): ReactNode {
  const { t } = useTranslation("threads");
  const words = useWords();
  const { x, laneHeight, fontSize } = geometry;
  const { activity, step, count, start, end } = bar;
  const gap = x(end) - x(start) > 4 ? 1 : 0;
  const width = Math.max(1, x(end) - x(start) - gap);
  const done = Math.min(width, Math.max(0, x(view.playhead ?? end) - x(start)));
  const underWay = view.playhead !== undefined && view.playhead < end;

  const merged = count > 1 || activity === "serve";
  const title = merged ? t(`runs.${activity}`, { steps: formatCount(count) }) : words.label(step);
  const client = "client" in step ? clientName(step.client) : words.label(step);
  const command = step.name === "execute" ? [`${client} ${words.command(step.command)}`] : [];
  const labels = merged ? [title, `×${count}`] : [...command, title, client];
  const label = fitting(labels, width - 2, fontSize);
  // Commands are brief, so their bars are often too narrow for a label that lies flat.
  const uprightSize = Math.min(fontSize, width + 1.5);
  const upright =
    label || width < 6.5 ? "" : fitting(labels.slice(-1), laneHeight - 2, uprightSize);
  const text = t("runs.about", { time: formatDuration(end - start) });
  const face = (
    <>
      <rect
        x={x(start)}
        width={width}
        height={laneHeight}
        rx={Math.min(4, width / 4, laneHeight / 5)}
        fill={activity === "serve" ? hatch(scope, activity) : "var(--tone)"}
      />
      {label && (
        <text x={x(start) + width / 2} y={laneHeight / 2}>
          {label}
        </text>
      )}
      {upright && (
        <text
          transform={`translate(${x(start) + width / 2} ${laneHeight / 2}) rotate(-90)`}
          fontSize={uprightSize}
        >
          {upright}
        </text>
      )}
    </>
  );
  return (
    <Target
      subject={merged ? { note: { title, text } } : { step }}
      name={(label || upright) && title}
      className={styles.bar}
      data-activity={activity}
      data-tone={TONES[activity]}
    >
      {underWay ? (
        <>
          <g className={styles.promised}>{face}</g>
          {/* An inner svg clips, so the bar and its label change colour at the playhead. */}
          <svg width={x(start) + done} height={laneHeight}>
            {face}
          </svg>
        </>
      ) : (
        face
      )}
    </Target>
  );
}

function Queue(props: { queue: LaneView["queue"]; from: number; geometry: Geometry }): ReactNode {
  const { queue, from, geometry } = props;
  const { t } = useTranslation("threads");
  const { right, laneHeight, fontSize } = geometry;
  const labels = queue.clients.map((_, dropped) => {
    const named = queue.clients.slice(0, queue.clients.length - dropped).map(clientName);
    const rest = queue.total - named.length;
    return t("next", { clients: named.join(" ") + (rest > 0 ? ` +${rest}` : "") });
  });
  return (
    <text x={from} y={laneHeight / 2} className={styles.queue}>
      {fitting(labels, right - from, fontSize)}
    </text>
  );
}
