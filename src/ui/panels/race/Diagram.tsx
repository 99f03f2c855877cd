import { CircleCheck, TriangleAlert } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { RaceView } from "../../../lab/views/race";
import { useSize } from "../../kit/use-size";
import styles from "./Diagram.module.css";
import { layOut, paintOf } from "./geometry";
import { Heads } from "./Heads";
import { Message, Outlook, Values } from "./Rows";
import { useRaceWords } from "./words";

interface DiagramProps {
  readonly view: RaceView;
  /** Shown where the verdict will be, until there is one. */
  readonly allClear: string | undefined;
  readonly onMove: (mover: number) => void;
  readonly onUndo: () => void;
}

/** Time runs down the page. Under the moves made, each that could come next is a dotted arrow. */
export function Diagram({ view, allClear, onMove, onUndo }: DiagramProps): ReactNode {
  const { t } = useTranslation("race");
  const { say } = useRaceWords();
  const [measure, { width, height }] = useSize();
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const { rows, runners, verdict } = view;
  const offers = verdict ? [] : runners.flatMap(({ next }) => next ?? []);
  const count = rows.length + offers.length;
  const geometry = layOut(view, width, height, count);
  const parts = { view, geometry };
  useEffect(() => {
    scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [count, height]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const mover = "123456789".indexOf(event.key);
    if (event.key === "Backspace") onUndo();
    else if (mover >= 0 && mover < runners.length) onMove(mover);
    else return;
    event.preventDefault();
  };
  const take = (mover: number): void => {
    // The button is about to go, and the keys should go on working.
    frame.current?.focus();
    onMove(mover);
  };
  const gravity = verdict?.gravity ?? 0;
  const banner = verdict ? say("verdicts", verdict, "title") : allClear;
  const Icon = gravity > 0 ? TriangleAlert : CircleCheck;

  return (
    <div
      ref={frame}
      className={styles.diagram}
      role="group"
      aria-label={t("diagram")}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <Heads {...parts} onMove={onMove} />
      <div ref={measure} className={styles.body}>
        <div ref={scroller} className={styles.scroller} tabIndex={0}>
          <div className={styles.sheet} style={{ gridAutoRows: geometry.rowHeight }}>
            {runners.map((_, mover) => (
              <i
                key={mover}
                className={styles.lifeline}
                style={{ ...paintOf(view, mover), left: geometry.lifeline(mover) }}
              />
            ))}
            <div
              className={styles.outlook}
              style={{ top: rows.length * geometry.rowHeight }}
              data-settled={verdict !== undefined}
            >
              <Outlook geometry={geometry} readings={rows[rows.length - 1].readings} />
            </div>
            <ol aria-label={t("moves")}>
              {rows.map(({ arrow, readings }, row) => (
                <li key={row} className={styles.row}>
                  {arrow ? (
                    <Message {...parts} arrow={arrow} />
                  ) : (
                    <em style={{ right: width - geometry.storeLeft(0) + 8 }}>
                      {t(row === 0 ? "atFirst" : "outside")}
                    </em>
                  )}
                  <Values {...parts} readings={readings} before={rows[row - 1]?.readings} />
                </li>
              ))}
            </ol>
            {offers.map((arrow) => (
              <button key={arrow.mover} className={styles.offer} onClick={() => take(arrow.mover)}>
                <Message {...parts} arrow={arrow} offered />
              </button>
            ))}
          </div>
        </div>
      </div>
      {banner !== undefined && (
        <p className={styles.verdict} role="note" aria-label={t("verdict")} data-gravity={gravity}>
          <Icon size="1.15em" aria-hidden />
          {banner}
        </p>
      )}
    </div>
  );
}
