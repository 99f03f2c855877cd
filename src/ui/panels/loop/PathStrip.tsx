import type { ReactNode } from "react";
import type { LoopView } from "../../../lab/views/loop";
import { formatCount, formatDuration } from "../../kit/format";
import { useInspect } from "../steps/inspect";
import { ACTIVITY_TONES } from "../steps/tone";
import { useWords } from "../steps/words";
import type { Story } from "./use-story";
import styles from "./PathStrip.module.css";

export const STRIP_HEIGHT = 40;
const STEP_WIDTH = 82;
const NARROW_STEP_WIDTH = 50;
const LABEL_WIDTH = 104;

interface PathStripProps {
  readonly view: LoopView;
  readonly story: Story;
  readonly width: number;
  readonly onChoose: (typed: boolean) => void;
}

/** The steps of this turn, or of the last typed command, each with its modelled time. */
export function PathStrip({ view, story, width, onChoose }: PathStripProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const inspect = useInspect();
  const typed = story === "typed" ? view.typed : undefined;
  const { steps, omitted } = typed ?? view.turn;
  const narrow = width < 560;
  const room = Math.floor((width - LABEL_WIDTH) / (narrow ? NARROW_STEP_WIDTH : STEP_WIDTH));
  const first = Math.max(0, steps.length - Math.max(room, typed ? 5 : 1));
  const turn =
    story === "live" || !view.blurred
      ? t("strip.turn", { turn: formatCount(view.turn.iteration) })
      : t("strip.shares");
  return (
    <div className={styles.strip} data-narrow={narrow}>
      <div className={styles.choice}>
        <button type="button" aria-pressed={!typed} onClick={() => onChoose(false)}>
          {turn}
        </button>
        {view.typed && (
          <button type="button" aria-pressed={!!typed} onClick={() => onChoose(true)}>
            {t("strip.typed")}
          </button>
        )}
      </div>
      {story === "shares" ? (
        <p>{t("strip.tooFast")}</p>
      ) : (
        <ol aria-label={typed ? t("strip.typed") : turn} start={omitted + first + 1}>
          {steps.slice(first).map((step, i) => (
            <li key={step.index}>
              <button
                type="button"
                data-tone={ACTIVITY_TONES[step.activity]}
                aria-current={!typed && !view.asleep && step === steps.at(-1) && "step"}
                onClick={() => inspect({ step })}
              >
                <b>{narrow ? t(`stepNames.${step.name}`) : words.label(step)}</b>
                <span>
                  <small>{(typed ? 0 : omitted) + first + i + 1}</small>
                  {formatDuration(step.end - step.start, 2)}
                </span>
              </button>
            </li>
          ))}
        </ol>
      )}
      {story !== "shares" && !narrow && <small>{t("strip.modelled")}</small>}
    </div>
  );
}
