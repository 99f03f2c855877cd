import { Check, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { Prediction } from "../../../lessons/lesson";
import styles from "./Blocks.module.css";
import { RichText } from "./RichText";

/** In place of a choice, when a presenter shows the answer without guessing. */
export const REVEALED = -1;

interface PredictionCardProps {
  readonly prediction: Prediction;
  readonly choice: number | undefined;
  readonly onChoose: (choice: number) => void;
}

/** A question to commit to before the run answers it. */
export function PredictionCard({ prediction, choice, onChoose }: PredictionCardProps): ReactNode {
  const { t } = useTranslation("course");
  const question = useId();
  const { choices } = prediction;
  const answer = choices.find(({ right }) => right);
  const chosen = choice === undefined ? undefined : choice === REVEALED ? answer : choices[choice];
  const explained = chosen?.right ? [chosen] : [chosen, answer];
  return (
    <div
      role="group"
      aria-labelledby={question}
      className={styles.card}
      data-grows
      data-hides-caption={prediction.hidesCaption && !chosen}
    >
      {!chosen && (
        <button
          className={`${styles.link} ${styles.reveal}`}
          data-beat
          onClick={() => onChoose(REVEALED)}
        >
          {t("lesson.reveal")}
        </button>
      )}
      <div id={question} className={styles.question}>
        <span className={styles.kicker}>{t("lesson.predict")}</span>
        <RichText prose={prediction.question} />
      </div>
      {choices.map(({ text, right }, index) => {
        const verdict = chosen && (right ? "right" : index === choice ? "wrong" : undefined);
        const Icon = right ? Check : X;
        return (
          <button
            key={index}
            className={styles.choice}
            data-verdict={verdict}
            aria-pressed={index === choice}
            aria-disabled={chosen !== undefined}
            onClick={() => chosen ?? onChoose(index)}
          >
            <span>
              <RichText prose={text} />
            </span>
            {verdict && <Icon size="1.15em" role="img" aria-label={t(`lesson.${verdict}Choice`)} />}
          </button>
        );
      })}
      <div role="status" data-result>
        {chosen && (
          <>
            <p className={styles.verdict} data-passed={chosen.right} hidden={choice === REVEALED}>
              {t(chosen.right ? "lesson.right" : "lesson.wrong")}
            </p>
            {explained.map((each, index) => each && <RichText key={index} prose={each.why} />)}
          </>
        )}
      </div>
    </div>
  );
}
