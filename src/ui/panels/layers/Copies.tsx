import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Bytes } from "../../../common/bytes";
import { displayMessage } from "../../../common/display";
import styles from "./StopTable.module.css";

/** With more caches than this, each is a pixel without its price. */
const MOST_LABELLED = 4;
const PIXELS_ACROSS = 14;

type State = "fresh" | "stale" | "empty";
const STATES: readonly State[] = ["fresh", "stale", "empty"];

interface CopiesProps {
  readonly copies: readonly (Bytes | null)[];
  /** The database's. */
  readonly price: Bytes;
}

/** One product in each cache of a layer. */
export function Copies({ copies, price }: CopiesProps): ReactNode {
  const { t } = useTranslation("layers");
  const states = copies.map((copy): State => {
    if (copy === null) return "empty";
    return copy === price ? "fresh" : "stale";
  });
  const [fresh, stale, empty] = STATES.map((kind) => states.filter((each) => each === kind).length);
  const label = t("copies", { fresh, stale, empty });
  const pixelsOf = (kind: State): string =>
    states
      .map((state, at) =>
        state === kind ? `M${at % PIXELS_ACROSS} ${Math.floor(at / PIXELS_ACROSS)}h.8v.8h-.8z` : "",
      )
      .join("");
  return (
    <span className={styles.copies} role="img" aria-label={label} title={label}>
      {copies.length > MOST_LABELLED ? (
        <svg viewBox={`0 0 ${PIXELS_ACROSS} ${Math.ceil(copies.length / PIXELS_ACROSS)}`}>
          {STATES.map((kind) => (
            <path key={kind} data-state={kind} d={pixelsOf(kind)} />
          ))}
        </svg>
      ) : (
        copies.map((copy, at) => (
          <b key={at} data-state={states[at]}>
            {copy !== null && displayMessage(copy, false)}
          </b>
        ))
      )}
    </span>
  );
}
