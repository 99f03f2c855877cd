import { createElement, type CSSProperties, type ReactNode, useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ScenarioInfo } from "../../../lab/protocol";
import type { LessonEntry } from "../../../lessons/lesson";
import { useWordsOf } from "../../kit/scenario-text";
import { useSession } from "../../session/context";
import page from "../../shell/pages/Page.module.css";
import { ProblemPage } from "../../shell/pages/ProblemPage";
import { hrefOf } from "../../shell/routing/route";
import { Trail } from "../../shell/Trail";
import { lessonHref } from "../links";
import { useFetched, useLessons } from "../use-fetched";
import { emblemOf } from "./emblems";
import styles from "./Gallery.module.css";

const HUES = ["execute", "write", "read", "timer", "waiting"];

function tint(topic: number): CSSProperties {
  const hue = HUES[topic % HUES.length];
  return { "--hue": `var(--${hue})`, "--hue-soft": `var(--${hue}-soft)` } as CSSProperties;
}

interface ScenarioCardProps {
  readonly info: ScenarioInfo;
  readonly lesson: LessonEntry | undefined;
}

function ScenarioCard({ info: { id, variants }, lesson }: ScenarioCardProps): ReactNode {
  const { t } = useTranslation("course");
  const words = useWordsOf(id);
  return (
    <li className={styles.card}>
      <h4>
        <span className={styles.emblem}>{createElement(emblemOf(id), { size: "1.35em" })}</span>
        <a href={hrefOf({ scenario: id })}>{words("title", id)}</a>
      </h4>
      <p>{words("about", "")}</p>
      <ul className={styles.variants} aria-label={t("gallery.variants")}>
        {variants.map((variant) => (
          <li key={variant}>
            <a
              href={hrefOf({ scenario: id, variant })}
              title={words(`variants.${variant}.about`, "")}
            >
              {words(`variants.${variant}.title`, variant)}
            </a>
          </li>
        ))}
      </ul>
      {lesson && (
        <a className={styles.lesson} href={lessonHref(id)}>
          {t("toLesson", { minutes: lesson.minutes })}
        </a>
      )}
    </li>
  );
}

/** Every scenario, by topic and in the course's order. */
export default function GalleryPage(): ReactNode {
  const { t } = useTranslation(["course", "scenarios"]);
  const session = useSession();
  const { value: listed, failure: listFailure } = useFetched(
    useCallback(() => session.scenarios(), [session]),
  );
  const { value: lessons, failure: lessonsFailure } = useLessons();
  /** By its place, which a change of language leaves as it is. */
  const [only, setOnly] = useState<number>();
  const failure = listFailure ?? lessonsFailure;
  if (failure) return <ProblemPage message={t("unloaded", { failure })} />;

  const placeOf = ({ id }: ScenarioInfo): number =>
    lessons?.findIndex((each) => each.id === id) ?? 0;
  const scenarios = lessons && listed?.toSorted((a, b) => placeOf(a) - placeOf(b));
  const topicOf = ({ id }: ScenarioInfo): string => t(`scenarios:${id}.topic`, "");
  const topics = [...new Set(scenarios?.map(topicOf))].map((title, index) => {
    return { title, index, own: scenarios?.filter((info) => topicOf(info) === title) ?? [] };
  });
  return (
    <div className={page.page}>
      <Trail title={t("gallery.title")} />
      <h2>{t("gallery.title")}</h2>
      <p className={page.lead}>{t("gallery.lead")}</p>
      <div className={styles.topics} role="group" aria-label={t("gallery.topics")}>
        <button aria-pressed={only === undefined} onClick={() => setOnly(undefined)}>
          {t("gallery.all")} <b>{scenarios?.length}</b>
        </button>
        {topics.map(({ title, index, own }) => (
          <button
            key={index}
            style={tint(index)}
            aria-pressed={only === index}
            onClick={() => setOnly(index)}
          >
            {title} <b>{own.length}</b>
          </button>
        ))}
      </div>
      {topics.map(({ title, index, own }) => (
        <section
          key={index}
          className={styles.topic}
          style={tint(index)}
          hidden={index !== (only ?? index)}
        >
          <h3>{title}</h3>
          <ul className={styles.cards}>
            {own.map((info) => (
              <ScenarioCard
                key={info.id}
                info={info}
                lesson={lessons?.find(({ id }) => id === info.id)}
              />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
