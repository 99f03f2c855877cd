import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import page from "../../shell/pages/Page.module.css";
import { Trail } from "../../shell/Trail";
import { ActionLink } from "../ActionLink";
import { lessonHref, whereToResume } from "../links";
import { useProgress } from "../progress/use-progress";
import { useLessons } from "../use-fetched";
import styles from "./Home.module.css";
import { OfflineNote } from "./OfflineNote";
import { Showcase } from "./Showcase";

const DOORS = ["course", "scenarios", "sandbox"] as const;

function Invitation(): ReactNode {
  const { t } = useTranslation("course");
  const next = whereToResume(useLessons().value ?? [], useProgress().entries);
  if (!next?.begun)
    return <ActionLink href={lessonHref("first-steps")}>{t("home.start")}</ActionLink>;
  return (
    <ActionLink href={lessonHref(next.lesson.id, { step: next.step })}>
      {t("continue", { title: next.lesson.title })}
    </ActionLink>
  );
}

export default function HomePage(): ReactNode {
  const { t } = useTranslation(["course", "shell"]);
  return (
    <div className={page.page}>
      <Trail title={t("home.title")} />
      <div className={styles.hero}>
        <div>
          <h2>{t("home.headline")}</h2>
          <p className={page.lead}>{t("home.lead")}</p>
        </div>
        <Invitation />
      </div>
      <Showcase />
      <ul className={styles.doors}>
        {DOORS.map((name) => (
          <li key={name}>
            <a href={`#/${name}`}>
              <b>{t(`home.doors.${name}.title`)}</b>
              {t(`home.doors.${name}.about`)}
            </a>
          </li>
        ))}
      </ul>
      <OfflineNote />
      <p className={styles.footnote}>{t("home.independent")}</p>
    </div>
  );
}
