import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Caption } from "../../kit/Caption";
import { Sides } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useWatch } from "../../session/context";
import { narrate } from "./caption";
import { Lanes } from "./Lanes";
import { Legend } from "./Legend";
import { Matrix } from "./Matrix";
import styles from "./ViewsPanel.module.css";

/** The most rows that have room for two lines each, and for any words at all. */
const ROOMY_ROWS = 7;
const READABLE_ROWS = 12;

export default function ViewsPanel(): ReactNode {
  const { t } = useTranslation("views");
  useWatch("views");
  const views = useViews("views");
  if (views.length === 0) return null;
  if (views[0].observers.length === 0) return <Caption>{t("nobody")}</Caption>;

  function draw(side: number): ReactNode {
    const view = views.at(side);
    if (!view) return null;
    const count = view.subjects.length;
    const density = count <= ROOMY_ROWS ? "roomy" : count <= READABLE_ROWS ? "tight" : "dense";
    return (
      <div className={styles.figure} data-density={density}>
        <Matrix view={view} />
        <Lanes view={view} />
      </div>
    );
  }

  return (
    <>
      <Sides>{draw}</Sides>
      <Legend protocol={views[0].protocol} />
      <Caption>{narrate(views, t)}</Caption>
    </>
  );
}
