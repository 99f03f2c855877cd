import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Caption } from "../../kit/Caption";
import { Sides } from "../../kit/Sides";
import { useLab, useWatch } from "../../session/context";
import styles from "./LogPanel.module.css";

const LEVELS = { "#": "warning", "*": "notice", "-": "verbose", ".": "debug" } as const;
const LINE = /^(\d+:\w) (\d+ \w+ \d+) (\S+) ([#*.-]) (.*)$/s;

/** What DEBUG LISTPACK prints has no stamp, and stands in the last column alone. */
const Line = memo(function Line({ line }: { readonly line: string }): ReactNode {
  const [, process, date, time, mark = "", text = line] = LINE.exec(line) ?? [];
  return (
    <div className={styles.line} data-level={LEVELS[mark as keyof typeof LEVELS]}>
      <span>{process} </span>
      <span>
        <span className={styles.date}>{date} </span>
        {time}{" "}
      </span>
      <b>{mark} </b>
      <span className={styles.text}>{text}</span>
    </div>
  );
});

function Log({ side }: { readonly side: number }): ReactNode {
  const { t } = useTranslation("log");
  // Each frame brings a new array, and a string compares by content.
  const text = useLab(({ frame }) => frame?.worlds.at(side)?.views.log?.lines.join("\0"));
  return (
    <div className={styles.log}>
      <div className={`${styles.line} ${styles.heading}`}>
        <span>{t("process")}</span>
        <span>{t("time")}</span>
        <span className={styles.legend}>
          {Object.entries(LEVELS).map(([mark, level]) => (
            <span key={level} data-level={level}>
              <b>{mark}</b> {level}
            </span>
          ))}
        </span>
      </div>
      <section className={styles.scroller} tabIndex={0} aria-label={t("title")}>
        <div className={styles.lines}>
          {text?.split("\0").map((line, index) => (
            <Line key={index} line={line} />
          ))}
        </div>
      </section>
    </div>
  );
}

export default function LogPanel(): ReactNode {
  const { t } = useTranslation("log");
  useWatch("log");
  const level = useLab(({ frame }) => frame?.worlds.at(0)?.views.log?.level);
  return (
    <>
      <Sides>{(side) => <Log side={side} />}</Sides>
      <Caption>{level && t(`levels.${level}`)}</Caption>
    </>
  );
}
