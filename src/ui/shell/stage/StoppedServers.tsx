import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../kit/Button";
import { useScenarioText } from "../../kit/scenario-text";
import { useLab, useSession } from "../../session/context";
import styles from "./Overlay.module.css";

const LOG_LINES = 8;

function StoppedServer({
  side,
  title,
}: {
  readonly side: number;
  readonly title: string;
}): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  const log = useLab(({ frame }) => {
    const world = frame?.worlds[side];
    return world?.running === false ? world.log.slice(-LOG_LINES).join("\n") : undefined;
  });
  if (log === undefined) return null;
  return (
    <section className={styles.overlay} aria-label={title}>
      <h2>
        <span role="alert">{title}</span>
      </h2>
      <pre className={styles.log}>{log}</pre>
      <p className={styles.note}>{t("stopped.about")}</p>
      <div className={styles.actions}>
        <Button tone="primary" onClick={() => session.act({ type: "startServer", side })}>
          {t("stopped.start")}
        </Button>
      </div>
    </section>
  );
}

/** A card for each server that has shut down or crashed: the end of its log, and the way on. */
export function StoppedServers(): ReactNode {
  const { t } = useTranslation();
  const text = useScenarioText();
  const variants = useLab((state) => state.setup?.variants);
  return variants?.map((variant, side) => (
    <StoppedServer
      key={side}
      side={side}
      title={
        variants.length > 1
          ? t("stopped.titleOf", { title: text.variant(variant).title })
          : t("stopped.title")
      }
    />
  ));
}
