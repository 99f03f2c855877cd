import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOnShow } from "../../share/on-show";
import { ProblemPage } from "../../shell/pages/ProblemPage";
import type { PageProps } from "../../shell/pages/registry";
import { Trail } from "../../shell/Trail";
import { LessonPlayer } from "../lesson/LessonPlayer";
import { progress } from "../progress/use-progress";
import { useLanguage } from "../use-fetched";
import { useReading } from "./use-reading";

const EDITOR_HREF = "#/editor";
export const PLAY_HREF = `${EDITOR_HREF}/play`;

/** The draft as a student takes it: across the whole page, and with progress kept. */
export function OwnLesson({ text, query, navigate }: PageProps & { text: string }): ReactNode {
  const { t } = useTranslation(["editor", "course"]);
  const language = useLanguage();
  const { sound, mistakes, failure } = useReading(text);
  useOnShow("lessonText", sound?.text);
  if (!sound) {
    const mistake = mistakes.at(0);
    const message = mistake
      ? t("course:lesson.mistake", { line: mistake.line, message: mistake.message[language] })
      : failure && t("course:unloaded", { failure });
    const start = { href: EDITOR_HREF, title: t("title") };
    return message && <ProblemPage message={message} start={start} />;
  }
  const { lesson } = sound;
  const asked = new URLSearchParams(query).get("step");
  const at = lesson.steps.findIndex((_, index) => String(index + 1) === asked);
  return (
    <>
      <Trail above={t("title")} title={lesson.title} />
      <LessonPlayer
        lesson={lesson}
        step={Math.max(0, at) + 1}
        onStep={(step) => navigate(`${PLAY_HREF}?step=${step}`)}
        onEnd={() => navigate(EDITOR_HREF)}
        onWork={(work) => void progress.add([work])}
      />
    </>
  );
}
