import type { ReactNode } from "react";
import styles from "./Figure.module.css";
import type { Point } from "./layout";

/** Of a letter in the monospaced font. A Chinese one takes two. */
const LETTER_WIDTH = 6.1;

interface PillProps {
  readonly at: Point;
  readonly text: string;
  readonly tone: string;
}

export function pillWidth(text: string): number {
  return text.replace(/[\u3000-\uffff]/g, "xx").length * LETTER_WIDTH + 10;
}

export function Pill({ at, text, tone }: PillProps): ReactNode {
  const width = pillWidth(text);
  return (
    <g
      transform={`translate(${at.x.toFixed(1)} ${at.y.toFixed(1)})`}
      className={styles.pill}
      data-tone={tone}
    >
      <rect x={-width / 2} y={-7.5} width={width} height={15} rx={7.5} />
      <text textAnchor="middle">{text}</text>
    </g>
  );
}
