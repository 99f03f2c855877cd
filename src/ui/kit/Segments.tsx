import type { ReactNode } from "react";
import styles from "./Segments.module.css";

interface SegmentsProps<Choice> {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly chosen: Choice | undefined;
  readonly nameOf: (choice: Choice) => string;
  readonly onChoose: (choice: Choice) => void;
}

/** A row of buttons of which one is down. It takes its text size from its parent. */
export function Segments<Choice extends string>(props: SegmentsProps<Choice>): ReactNode {
  const { label, choices, chosen, nameOf, onChoose } = props;
  return (
    <div role="group" aria-label={label} className={styles.segments}>
      {choices.map((choice) => (
        <button key={choice} aria-pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {nameOf(choice)}
        </button>
      ))}
    </div>
  );
}
