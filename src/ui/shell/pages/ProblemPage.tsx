import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isSandbox, SANDBOX } from "../../../common/sandboxes";
import { useWordsOf } from "../../kit/scenario-text";
import { hrefOf, SCENARIOS_HREF } from "../routing/route";
import styles from "./Page.module.css";

interface ProblemPageProps {
  readonly message: string;
  /** A scenario that exists, when only the address's parameters were wrong. */
  readonly scenario?: string;
}

export function ProblemPage({ message, scenario = SANDBOX }: ProblemPageProps): ReactNode {
  const { t } = useTranslation();
  const title = useWordsOf(scenario)("title", scenario);
  return (
    <div className={styles.page}>
      <h2>{t("problem.title")}</h2>
      <p role="alert" className={styles.lead}>
        {message}
      </p>
      <ul className={styles.variants}>
        <li>
          <a href={hrefOf({ scenario })}>
            {isSandbox(scenario) ? t("problem.toSandbox") : t("problem.toScenario", { title })}
          </a>
        </li>
        <li>
          <a href={SCENARIOS_HREF}>{t("problem.toList")}</a>
        </li>
      </ul>
    </div>
  );
}
