import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SANDBOX } from "../../../common/sandboxes";
import { hrefOf, SCENARIOS_HREF } from "../routing/route";
import { Trail } from "../Trail";
import styles from "./Page.module.css";

interface ProblemPageProps {
  readonly title?: string;
  readonly message: string;
  /** A scenario or lesson that exists, when only the address's parameters were wrong. */
  readonly start?: { readonly href: string; readonly title: string };
}

export function ProblemPage({ title, message, start }: ProblemPageProps): ReactNode {
  const { t } = useTranslation();
  const heading = title ?? t("problem.title");
  return (
    <div className={styles.page}>
      <Trail title={heading} />
      <h2>{heading}</h2>
      <p role="alert" className={styles.lead}>
        {message}
      </p>
      <ul className={styles.ways}>
        <li>
          <a href={start?.href ?? hrefOf({ scenario: SANDBOX })}>
            {start ? t("problem.toScenario", start) : t("problem.toSandbox")}
          </a>
        </li>
        <li>
          <a href={SCENARIOS_HREF}>{t("problem.toList")}</a>
        </li>
      </ul>
    </div>
  );
}
