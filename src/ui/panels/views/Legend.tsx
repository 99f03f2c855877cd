import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ViewsView } from "../../../lab/views/views";
import { Glyph } from "./Glyph";
import styles from "./ViewsPanel.module.css";

const KINDS = ["suspected", "failed", "told", "stood", "voted", "won", "followed"] as const;

export const Legend = memo(function Legend({ protocol }: Pick<ViewsView, "protocol">): ReactNode {
  const { t } = useTranslation("views");
  return (
    <ul className={styles.legend}>
      <li>
        <i className={styles.silence} />
        {t("legend.silence")}
      </li>
      {KINDS.filter((kind) => protocol === "cluster" || kind !== "told").map((kind) => (
        <li key={kind}>
          <Glyph kind={kind} />
          {t(`legend.${protocol}.${kind}`)}
        </li>
      ))}
      {protocol === "cluster" && (
        <li>
          <i className={styles.down} />
          {t("stretches.down")}
        </li>
      )}
    </ul>
  );
});
