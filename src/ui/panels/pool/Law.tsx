import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PoolView } from "../../../lab/views/pool";
import { formatCompact, formatCount, formatDuration } from "../../kit/format";
import { totalsOf } from "./figures";
import styles from "./Law.module.css";

/** Little's law as a sum, and as a bar inside the pool or past its end. The track holds `top`. */
export function Law({ view, top }: { readonly view: PoolView; readonly top: number }): ReactNode {
  const { t } = useTranslation("pool");
  const { rate, hold, needed } = view.law;
  const { size } = totalsOf(view);
  const width = (count: number): string => `${100 * Math.min(1, count / top)}%`;
  return (
    <div className={styles.law} data-short={needed > size} title={t("law.about")}>
      <p>
        <span className={styles.name}>{t("law.name")} </span>
        {formatCompact(rate)}/s × {formatDuration(hold, 2)} ≈{" "}
        <b>{t("law.needed", { n: formatCount(needed) })}</b>
      </p>
      <b>{t("law.size", { n: formatCount(size) })}</b>
      <div className={styles.track}>
        <i className={styles.needed} style={{ width: width(needed) }} />
        <i className={styles.covered} style={{ width: width(Math.min(needed, size)) }} />
        <i className={styles.size} style={{ width: width(size) }} />
      </div>
    </div>
  );
}
