import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { isSandbox, SANDBOX } from "../../common/sandboxes";
import { Button } from "../kit/Button";
import { useWordsOf } from "../kit/scenario-text";
import styles from "./Header.module.css";
import { useLanguageSwitch } from "./language";
import { hrefOf, type Route, SCENARIOS_HREF } from "./routing/route";

function useTrail(route: Route): string[] {
  const { t } = useTranslation();
  const words = useWordsOf(route.page === "lab" ? route.place.scenario : undefined);
  if (route.page === "scenarios") return [t("header.scenarios")];
  if (route.page === "problem") return [t("problem.title")];
  const [topic, title] = [words("topic", ""), words("title", "Redis Lab")];
  return topic ? [topic, title] : [title];
}

export function Header({ route }: { readonly route: Route }): ReactNode {
  const { t } = useTranslation();
  const trail = useTrail(route);
  const other = useLanguageSwitch();
  const inSandbox = route.page === "lab" && isSandbox(route.place.scenario);

  const title = `${trail.at(-1)} · Redis Lab`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <header className={styles.header}>
      <div className={styles.start}>
        <span className={styles.brand}>Redis Lab</span>
        <nav className={styles.links}>
          <a href={SCENARIOS_HREF} aria-current={route.page === "scenarios" ? "page" : undefined}>
            {t("header.scenarios")}
          </a>
          <a href={hrefOf({ scenario: SANDBOX })} aria-current={inSandbox ? "page" : undefined}>
            {t("header.sandbox")}
          </a>
        </nav>
      </div>
      <h1 className={styles.trail}>{trail.join(" / ")}</h1>
      <Button tone="quiet" className={styles.language} lang={other.tag} onClick={other.choose}>
        {other.name}
      </Button>
    </header>
  );
}
