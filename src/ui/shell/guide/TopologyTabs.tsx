import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { sandboxOf, TOPOLOGIES, type Topology } from "../../../common/sandboxes";
import { hrefOf } from "../routing/route";
import styles from "./Guide.module.css";

/** Each topology is a sandbox of its own, so choosing another loses nothing. */
export function TopologyTabs({ open }: { readonly open: Topology }): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="group" aria-label={t("topologies.label")} className={styles.pages} data-many>
      {TOPOLOGIES.map((topology) => (
        <button
          key={topology}
          aria-pressed={topology === open}
          onClick={() => location.assign(hrefOf({ scenario: sandboxOf(topology) }))}
        >
          {t(`topologies.${topology}`)}
        </button>
      ))}
    </div>
  );
}
