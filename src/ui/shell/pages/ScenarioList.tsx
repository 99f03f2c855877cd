import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ScenarioInfo } from "../../../lab/protocol";
import { useWordsOf } from "../../kit/scenario-text";
import { hrefOf } from "../routing/route";
import styles from "./Page.module.css";

function ScenarioCard({ info }: { readonly info: ScenarioInfo }): ReactNode {
  const words = useWordsOf(info.id);
  return (
    <li className={styles.card}>
      <h4>
        <a href={hrefOf({ scenario: info.id })}>{words("title", info.id)}</a>
      </h4>
      <p>{words("about", "")}</p>
      <ul className={styles.variants}>
        {info.variants.map((variant) => (
          <li key={variant}>
            <a href={hrefOf({ scenario: info.id, variant })}>
              {words(`variants.${variant}.title`, variant)}
            </a>
          </li>
        ))}
      </ul>
    </li>
  );
}

interface ScenarioListProps {
  readonly scenarios: readonly ScenarioInfo[] | undefined;
}

export function ScenarioList({ scenarios = [] }: ScenarioListProps): ReactNode {
  const { t } = useTranslation();
  const { t: text } = useTranslation("scenarios", { useSuspense: false });
  const topicOf = (id: string): string => text(`${id}.topic`, "");
  const topics = new Set(scenarios.map(({ id }) => topicOf(id)));
  return (
    <div className={styles.page}>
      <h2>{t("list.title")}</h2>
      <p className={styles.lead}>{t("list.lead")}</p>
      {[...topics].map((topic) => (
        <section key={topic}>
          <h3>{topic}</h3>
          <ul className={styles.cards}>
            {scenarios
              .filter(({ id }) => topicOf(id) === topic)
              .map((info) => (
                <ScenarioCard key={info.id} info={info} />
              ))}
          </ul>
        </section>
      ))}
      <p className={styles.footnote}>{t("list.independent")}</p>
    </div>
  );
}
