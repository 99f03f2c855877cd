import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Bar } from "../../../lab/views/thread-lanes";
import { formatCount, formatDuration } from "../../kit/format";
import { ACTIVITY_TONES } from "../steps/tone";
import { clientName, useWords } from "../steps/words";
import { fitting } from "./geometry";
import { hatch } from "./Hatching";
import { Target } from "./Target";
import styles from "./Timeline.module.css";

const NARROWEST_LABELLED = 6.5;

interface BarMarkProps {
  readonly bar: Bar;
  readonly left: number;
  readonly right: number;
  /** Where the playhead is, while the bar is still growing. */
  readonly reached: number | undefined;
  readonly height: number;
  readonly fontSize: number;
  readonly scope: string;
}

function Mark({ bar, left, right, reached, height, fontSize, scope }: BarMarkProps): ReactNode {
  const { t } = useTranslation("threads");
  const words = useWords();
  const { activity, step, count } = bar;
  const width = right - left > 4 ? right - left - 1 : Math.max(1, right - left);
  const merged = count > 1 || activity === "serve";
  const title = merged ? t(`runs.${activity}`, { steps: formatCount(count) }) : words.label(step);
  const brief = merged ? `×${count}` : "client" in step ? clientName(step.client) : title;
  const full =
    !merged && step.name === "execute" ? `${brief} ${words.command(step.command)}` : title;
  const flat = fitting([full, title, brief], width - 2, fontSize);
  // Commands are quick, so their bars are often too narrow for a label that lies flat.
  const size = Math.min(fontSize, width + 0.5);
  const label = flat || (width < NARROWEST_LABELLED ? "" : fitting([brief], height - 2, size));
  const face = (
    <>
      <rect
        x={left}
        width={width}
        height={height}
        rx={width < 4 ? 0 : Math.min(4, width / 4, height / 5)}
        shapeRendering={width < 4 ? "crispEdges" : undefined}
        fill={activity === "serve" ? hatch(scope, activity) : "var(--tone)"}
      />
      {label && (
        <text
          transform={`translate(${left + width / 2} ${height / 2}) rotate(${flat ? 0 : -90})`}
          fontSize={size}
        >
          {label}
        </text>
      )}
    </>
  );
  const time = formatDuration(bar.end - bar.start);
  return (
    <Target
      subject={merged ? { note: { title, text: t("runs.about", { time }) } } : { step }}
      name={label && title}
      className={styles.bar}
      data-activity={activity}
      data-tone={ACTIVITY_TONES[activity]}
    >
      {reached === undefined ? (
        face
      ) : (
        <>
          <g className={styles.promised}>{face}</g>
          {/* An inner svg clips, so the bar and its label change colour at the playhead. */}
          <svg width={reached} height={height}>
            {face}
          </svg>
        </>
      )}
    </Target>
  );
}

/** Every frame brings fresh copies of hundreds of finished bars, so they are compared by value. */
export const BarMark = memo(Mark, (a, b) => JSON.stringify(a) === JSON.stringify(b));
