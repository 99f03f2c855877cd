import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useOnShow } from "../../share/on-show";
import { Splitter } from "../../shell/Splitter";
import { LessonPlayer } from "../lesson/LessonPlayer";
import { editDraft } from "./drafts";
import styles from "./Editor.module.css";
import { Findings } from "./Findings";
import { type SourceHandle, SourceText } from "./SourceText";
import { useCheck } from "./use-check";
import { useReading } from "./use-reading";

/** A lesson's text beside a preview of the step that the caret is in. */
export function Desk({ text }: { readonly text: string }): ReactNode {
  const { t } = useTranslation(["editor", "shell"]);
  const source = useRef<SourceHandle>(null);
  const reading = useReading(text);
  const check = useCheck();
  const [width, setWidth] = useState(34);
  const [shownStep, setShownStep] = useState(1);
  const [caretLine, setCaretLine] = useState<number>();
  const { sound, failure } = reading;
  useOnShow("lessonText", sound?.text);

  // Lines can be held against the steps only while both are of the same text.
  const steps = sound?.lesson.steps ?? [];
  if (caretLine !== undefined && sound?.text === text) {
    setCaretLine(undefined);
    setShownStep(Math.max(1, steps.filter(({ line }) => line <= caretLine).length));
  }
  const turnTo = (step: number): void => {
    setCaretLine(undefined);
    setShownStep(step);
    source.current?.show(steps[step - 1].line);
  };
  // What playing found stays listed while it is being mended, for as long as its line numbers hold.
  const { outcome } = check;
  const linesHold = outcome?.text.split("\n").length === text.split("\n").length;
  const played = linesHold ? (outcome.mistakes ?? []) : [];
  const mistakes = reading.mistakes.length > 0 ? reading.mistakes : played;

  return (
    <div className={styles.desk}>
      <div className={styles.writing} style={{ flexGrow: width }} data-unpresented>
        <SourceText
          ref={source}
          text={text}
          wrongLines={new Set(mistakes.map(({ line }) => line))}
          onText={editDraft}
          onCaret={setCaretLine}
        />
        {(reading.text !== undefined || failure) && (
          <Findings
            {...{ text, mistakes, failure, check }}
            outdated={mistakes === played && outcome?.text !== text}
            onLine={(line) => source.current?.goTo(line)}
          />
        )}
      </div>
      <Splitter
        label={t("resize")}
        className={styles.handle}
        orientation="vertical"
        at={width}
        min={20}
        max={60}
        onMove={setWidth}
      />
      <section
        className={styles.preview}
        style={{ flexGrow: 100 - width }}
        aria-label={t("preview")}
      >
        {reading.mistakes.length > 0 && (
          <p className={styles.notice}>{t(sound ? "stalePreview" : "noPreview")}</p>
        )}
        {reading.text === undefined && !failure && (
          <p className={styles.starting}>{t("shell:stage.loading")}</p>
        )}
        {sound && (
          <LessonPlayer
            lesson={sound.lesson}
            step={Math.min(shownStep, steps.length)}
            onStep={turnTo}
            leavesFocus
          />
        )}
      </section>
    </div>
  );
}
