import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MainThreadTime } from "../../../lab/views/threads";
import { useInspect } from "../steps/inspect";
import { shareOf, WORK } from "./shares";
import styles from "./ThreadsFigure.module.css";

/** A lone thread's turn, sorted by kind of work: the case for I/O threads, in place of their lanes. */
export function TimeBudget({ time }: { readonly time: MainThreadTime }): ReactNode {
  const { t } = useTranslation("threads");
  const inspect = useInspect();
  if (time.execute === 0) return null;
  return (
    <div className={styles.budget}>
      <p>{t("alone")}</p>
      <div>
        {WORK.map(([work, tone]) => {
          const title = t(`legend.${work}`);
          return (
            <button
              key={work}
              type="button"
              aria-label={title}
              data-tone={tone}
              style={{ flexGrow: shareOf(time, work) }}
              onClick={() => inspect({ note: { title, text: t("legend.about") } })}
            >
              <span>
                <b>{title}</b> {t(work === "read" || work === "write" ? "shareable" : "mainOnly")}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
