import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RaceView, RunnerView } from "../../../lab/views/race";
import { type Geometry, paintOf } from "./geometry";
import styles from "./Heads.module.css";
import { useRaceWords } from "./words";

interface HeadsProps {
  readonly view: RaceView;
  readonly geometry: Geometry;
  readonly onMove: (mover: number) => void;
}

/** A button for each entrant, at the top of its lifeline, and each store's name. */
export function Heads({ view, geometry, onMove }: HeadsProps): ReactNode {
  const { t } = useTranslation("race");
  const { say } = useRaceWords();
  const standing = ({ next, ending, optional }: RunnerView): string => {
    if (next) return t(optional ? "standing.optional" : "standing.ready");
    if (!ending) return t("standing.waiting");
    if (ending.cause) return t("standing.failed");
    return ending.result ? say("results", ending.result) : t("standing.done");
  };
  return (
    <div className={styles.heads}>
      {view.runners.map((runner, mover) => (
        <button
          key={mover}
          className={styles.runner}
          style={{
            ...paintOf(view, mover),
            left: mover * geometry.laneWidth,
            width: geometry.laneWidth - 5,
          }}
          title={`${say("roles", runner.role)}: ${standing(runner)}`}
          aria-keyshortcuts={`${mover + 1}`}
          aria-disabled={!runner.next}
          data-wrong={runner.ending?.result?.wrong === true || runner.ending?.cause !== undefined}
          onClick={() => runner.next && onMove(mover)}
        >
          <kbd aria-hidden>{mover + 1}</kbd>
          <b>{say("roles", runner.role)}</b> <small>{standing(runner)}</small>
        </button>
      ))}
      {view.stores.map((name, store) => (
        <b
          key={name}
          className={styles.store}
          style={{ left: geometry.storeLeft(store), width: geometry.storeWidth }}
        >
          {say("stores", name)}
        </b>
      ))}
    </div>
  );
}
