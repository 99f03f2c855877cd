import type { ReactNode } from "react";
import { Button } from "../../kit/Button";
import { useSession } from "../../session/context";
import { SAMPLE_DATA } from "../../shell/guide/sample-data";
import styles from "./Keyspace.module.css";
import { useKeyWords } from "./words";

export function EmptyKeyspace(): ReactNode {
  const { t } = useKeyWords();
  const session = useSession();
  return (
    <div className={styles.empty}>
      <div className={styles.diagram} aria-hidden>
        <span>{t("columns.key")}</span>→<span>{t("empty.value")}</span>
      </div>
      <strong>{t("empty.title")}</strong>
      <p data-fills>
        {t("empty.hint")} <code>SET drink tea</code>
      </p>
      <Button data-fills onClick={() => session.runInConsole(SAMPLE_DATA)}>
        {t("empty.fill")}
      </Button>
    </div>
  );
}
