import { Check } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SECOND } from "../../../common/time";
import type { SnapshotsView } from "../../../lab/views/persistence";
import { formatCount } from "../../kit/format";
import styles from "./SaveRules.module.css";

function Condition({ share, text }: { readonly share: number; readonly text: string }): ReactNode {
  const met = share >= 1;
  return (
    <span className={styles.condition} data-met={met}>
      <i style={{ width: `${100 * Math.min(1, share)}%` }} />
      {met && <Check size="1.1em" />}
      {text}
    </span>
  );
}

/** Each `save m n` rule, with both of its conditions filling up. */
export function SaveRules({ snapshots }: { readonly snapshots: SnapshotsView }): ReactNode {
  const { t } = useTranslation("persistence");
  const { rules, changes, sinceSave } = snapshots;
  if (rules.length === 0) return <p className={styles.none}>{t("rules.none")}</p>;
  const elapsed = formatCount(Math.floor(sinceSave / SECOND));
  return (
    <div className={styles.rules}>
      {rules.map((rule, index) => (
        <Fragment key={index}>
          <code>
            save {rule.seconds} {rule.changes}
          </code>
          <Condition
            share={sinceSave / SECOND / (rule.seconds + 1)}
            text={t("rules.seconds", { elapsed, needed: formatCount(rule.seconds) })}
          />
          {t("rules.and")}
          <Condition
            share={rule.changes > 0 ? changes / rule.changes : 1}
            text={t("rules.changes", {
              n: formatCount(changes),
              needed: formatCount(rule.changes),
            })}
          />
        </Fragment>
      ))}
    </div>
  );
}
