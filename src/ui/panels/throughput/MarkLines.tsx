import type { ReactNode } from "react";
import { displayBytes } from "../../../common/display";
import type { Nanos } from "../../../common/time";
import type { Mark } from "../../../lab/protocol";
import { formatCount } from "../../kit/format";
import { type ScenarioText, useScenarioText } from "../../kit/scenario-text";
import { textWidth } from "../../kit/text-width";
import styles from "./Charts.module.css";

interface MarkLinesProps {
  readonly marks: readonly Mark[];
  readonly x: (time: Nanos) => number;
  /** Where the room for names ends. */
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function nameMark(mark: Mark, text: ScenarioText): string {
  if (mark.kind === "moment") return text.moment(mark.id).title;
  if (mark.kind === "command") return displayBytes(mark.name, true);
  if (mark.kind === "fault") return "node" in mark.fault ? `↯ ${mark.fault.node}` : "↯";
  return `${text.knob(mark.name).title} → ${formatCount(mark.value)}`;
}

/** Moments as diamonds and the learner's acts as triangles. The later ones are named where there is room. */
export function MarkLines({ marks, x, right, top, bottom }: MarkLinesProps): ReactNode {
  const text = useScenarioText();
  const labels = new Map<Mark, string>();
  // The chart's title takes the start of the row.
  const first = x(0) + 85;
  let taken = right;
  for (const mark of marks.toReversed()) {
    const label = nameMark(mark, text);
    const at = x(mark.time);
    if (at > first && at + 12 + textWidth(label) < taken) labels.set(mark, label);
    taken = at;
  }
  return marks.map((mark, at) => (
    <g
      key={at}
      className={styles.mark}
      data-mark={mark.kind}
      transform={`translate(${x(mark.time)} ${top - 4})`}
    >
      <line y2={bottom - top + 4} />
      <path d={mark.kind === "moment" ? "M0-5 5 0 0 5-5 0Z" : "M-5-4H5L0 5Z"} />
      <text x={6} y={-5}>
        {labels.get(mark)}
      </text>
    </g>
  ));
}
