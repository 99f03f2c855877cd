import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ScenarioInfo } from "../../../lab/protocol";
import { hrefOf } from "../routing/route";
import { useScenarioWords } from "../scenario-words";
import styles from "./Page.module.css";

function ScenarioCard({ info }: { readonly info: ScenarioInfo }): ReactNode {
  const { t } = useTranslation("scenarios");
  const { title, about } = useScenarioWords()(info.id);
  return (
    <li className={styles.card}>
      <h4>
        <a href={hrefOf({ scenario: info.id })}>{title}</a>
      </h4>
      <p>{about}</p>
      <ul className={styles.variants}>
        {info.variants.map((variant) => (
          <li key={variant}>
            <a href={hrefOf({ scenario: info.id, variant })}>
              {t(`${info.id}.variants.${variant}.title`, variant)}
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
  const wordsOf = useScenarioWords();
  const topics = new Set(scenarios.map(({ id }) => wordsOf(id).topic));
  return (
    <div className={styles.page}>
      <h2>{t("list.title")}</h2>
      <p className={styles.lead}>{t("list.lead")}</p>
      {[...topics].map((topic) => (
        <section key={topic}>
          <h3>{topic}</h3>
          <ul className={styles.cards}>
            {scenarios
              .filter(({ id }) => wordsOf(id).topic === topic)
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
