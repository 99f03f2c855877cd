import type { TFunction } from "i18next";
import { Skull, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PersistenceView } from "../../../lab/views/persistence";
import { counted, formatBytes, formatDuration } from "../../kit/format";
import styles from "./StatusLine.module.css";
import type { FigureName } from "./Toolbar";

type Translate = TFunction<"persistence">;

function describeState({ state, start }: PersistenceView, t: Translate): string {
  if (state !== "running") return t(`status.${state}`);
  const time = formatDuration(start.loadTime, 2);
  if (start.tornBytes === 0) return t("status.loaded", { time });
  return t("status.repaired", { time, size: formatBytes(start.tornBytes) });
}

function describeFiles(view: PersistenceView, figure: FigureName, t: Translate): string {
  const { log, state } = view;
  if (state !== "running") return describeState(view, t);
  if (figure !== "rewrite" || log.state !== "on") return t("status.hint");
  const size = formatBytes(log.bytes);
  if (log.rewriteAt === undefined) return t("status.size", { size });
  return t("status.growing", { size, limit: formatBytes(log.rewriteAt) });
}

interface StatusLineProps {
  readonly view: PersistenceView;
  readonly figure: FigureName;
}

/** Heads the files, and gives the outcome of the latest crash. */
export function StatusLine({ view, figure }: StatusLineProps): ReactNode {
  const { t } = useTranslation("persistence");
  const { outage } = view;
  if (!outage) {
    return (
      <p className={styles.line} data-routine={view.state === "running"}>
        <b>{t("status.files")}</b>
        <span>{describeFiles(view, figure, t)}</span>
      </p>
    );
  }
  const { fault, lostWrites } = outage;
  const Icon = fault === "kill" ? Skull : Unplug;
  return (
    <p className={styles.line} data-outcome={lostWrites > 0 ? "lost" : "kept"}>
      <Icon size="1.2em" role="img" aria-label={t(`faults.${fault}`)} />
      <b>{lostWrites > 0 ? t("status.lost", counted(lostWrites)) : t("status.kept")}</b>
      <span>{describeState(view, t)}</span>
    </p>
  );
}
