import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "../shell/stage/Stage.module.css";

/** Takes the place of a panel that draws keys while a Sentinel is in focus. */
export default function NoKeyspace(): ReactNode {
  const { t } = useTranslation("nodes");
  return <p className={styles.message}>{t("noKeyspace")}</p>;
}
