import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TeachingCard } from "../../playlist/TeachingCard";
import page from "../../shell/pages/Page.module.css";
import { ProblemPage } from "../../shell/pages/ProblemPage";
import type { PageProps } from "../../shell/pages/registry";
import { Trail } from "../../shell/Trail";
import { ActionLink } from "../ActionLink";
import { courseHref, lessonHref, whereToResume } from "../links";
import { standingIn } from "../progress/entries";
import { ProgressCard } from "../progress/ProgressCard";
import { useProgress } from "../progress/use-progress";
import { lessonsOn, minutesOf, trackIn, TRACKS } from "../tracks";
import { useLessons } from "../use-fetched";
import styles from "./Course.module.css";
import { LessonStop } from "./LessonStop";
import { LookUp } from "./LookUp";

/** The map of the course: its tracks, and the lessons of one of them by chapter. */
export default function CoursePage({ query, navigate }: PageProps): ReactNode {
  const { t } = useTranslation("course");
  const { value: catalogue, failure } = useLessons();
  const { entries } = useProgress();
  if (!catalogue) return failure && <ProblemPage message={t("unloaded", { failure })} />;

  const track = trackIn(query);
  const lessons = lessonsOn(track, catalogue);
  const done = lessons.filter((lesson) => standingIn(lesson, entries).done);
  const next = whereToResume(lessons, entries);
  const chapters = new Set(lessons.map(({ chapter }) => chapter));
  const timeOf = (total: number): string => {
    const [hours, minutes] = [Math.floor(total / 60), total % 60];
    return t(hours > 0 ? "hours" : "minutes", { hours, minutes });
  };
  const size = (some: typeof lessons): string =>
    t("map.size", { count: some.length, time: timeOf(minutesOf(some)) });

  return (
    <div className={page.page}>
      <Trail title={t("map.title")} />
      <h2>{t("map.title")}</h2>
      <p className={page.lead}>{t("map.lead")}</p>
      <LookUp navigate={navigate} />
      <nav className={styles.tracks} aria-label={t("map.tracks")}>
        {TRACKS.map((name) => (
          <a key={name} href={courseHref(name)} aria-current={name === track}>
            <b>{t(`tracks.${name}`)}</b>
            <span>{size(lessonsOn(name, catalogue))}</span>
          </a>
        ))}
      </nav>
      <div className={styles.columns}>
        {next && (
          <div className={styles.resume}>
            <ActionLink href={lessonHref(next.lesson.id, { step: next.step, track })}>
              {t(next.begun ? "continue" : "begin", { title: next.lesson.title })}
            </ActionLink>
          </div>
        )}
        <div className={styles.chapters}>
          {[...chapters].map((chapter = "basics") => {
            const own = lessons.filter((lesson) => lesson.chapter === chapter);
            return (
              <section key={chapter}>
                <h3>
                  {t(`chapters.${chapter}`)} <span>{size(own)}</span>
                </h3>
                <ol>
                  {own.map((lesson) => (
                    <LessonStop
                      key={lesson.id}
                      number={lessons.indexOf(lesson) + 1}
                      {...{ lesson, catalogue, track }}
                    />
                  ))}
                </ol>
              </section>
            );
          })}
        </div>
        <div className={styles.aside}>
          <ProgressCard>
            <progress
              className={styles.bar}
              aria-label={t("progress.title")}
              value={minutesOf(done)}
              max={minutesOf(lessons)}
            />
            {t("map.doneOf", {
              done: done.length,
              total: lessons.length,
              left: timeOf(minutesOf(lessons) - minutesOf(done)),
            })}
          </ProgressCard>
          <TeachingCard />
        </div>
      </div>
    </div>
  );
}
