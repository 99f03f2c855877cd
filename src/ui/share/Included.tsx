import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { displayBytes } from "../../common/display";
import { counted, formatBytes, formatMoment } from "../kit/format";
import type { Captured } from "./capture";
import { CommandList } from "./CommandList";
import type { Contents } from "./contents";
import styles from "./Share.module.css";

const LONGEST_NAME = 40;

interface IncludedProps extends Captured {
  readonly contents: Contents;
}

/** Everything that the reader of a moment will get. */
export function Included({ moment: { run, lesson }, stored, contents }: IncludedProps): ReactNode {
  const { t } = useTranslation("share");
  const { commands, files, otherActs } = contents;
  const size = formatBytes(files.reduce((sum, { bytes }) => sum + bytes, 0));
  const names = stored.names.map((name) => displayBytes(name.slice(0, LONGEST_NAME), false));
  return (
    <ul className={styles.included}>
      <li>
        {t("included.run", { seed: run.setup.seed, time: formatMoment(run.time) })}
        {otherActs > 0 && ` ${t("included.acts", counted(otherActs))}`}
      </li>
      {lesson && <li>{t("text" in lesson ? "included.ownLesson" : "included.lesson", lesson)}</li>}
      {files.length > 0 && (
        <li>
          {t("included.files", { ...counted(stored.count), size })}
          {names.length > 0 && (
            <code className={styles.names}>
              {[...names, ...(stored.count > names.length ? ["…"] : [])].join("  ")}
            </code>
          )}
          <small>{t("included.history")}</small>
        </li>
      )}
      <li>
        {commands.length > 0
          ? t("included.commands", counted(commands.length))
          : t("included.noCommands")}
        {commands.length > 0 && <CommandList commands={commands} />}
      </li>
    </ul>
  );
}
