import { Power, Skull, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PersistenceView } from "../../../lab/views/persistence";
import { Button } from "../../kit/Button";
import { Segments } from "../../kit/Segments";
import { useSession } from "../../session/context";
import styles from "./Toolbar.module.css";

const FIGURES = ["path", "snapshot", "rewrite"] as const;

export type FigureName = (typeof FIGURES)[number];

interface ToolbarProps {
  readonly views: readonly PersistenceView[];
  readonly figure: FigureName | undefined;
  readonly onShow: (figure: FigureName) => void;
}

/** The choice of figure, and the faults. The lab applies a fault to every side. */
export function Toolbar({ views, figure, onShow }: ToolbarProps): ReactNode {
  const { t } = useTranslation("persistence");
  const session = useSession();
  const stopped = views.flatMap(({ state }, side) => (state === "stopped" ? [side] : []));
  const start = (): void => {
    for (const side of stopped) session.act({ type: "startServer", side });
  };
  return (
    <div className={styles.toolbar}>
      <Segments
        label={t("figures.label")}
        choices={FIGURES}
        chosen={figure}
        nameOf={(name) => t(`figures.${name}`)}
        onChoose={onShow}
      />
      <div className={styles.faults}>
        <Button
          small
          disabled={stopped.length === views.length}
          onClick={() => session.act({ type: "killServer", side: 0 })}
        >
          <Skull size="1.2em" />
          {t("actions.kill")}
        </Button>
        <Button small onClick={() => session.act({ type: "cutPower", side: 0 })}>
          <Unplug size="1.2em" />
          {t("actions.power")}
        </Button>
        <Button
          small
          tone={stopped.length > 0 ? "primary" : "normal"}
          disabled={stopped.length === 0}
          onClick={start}
        >
          <Power size="1.2em" />
          {t("actions.start")}
        </Button>
      </div>
    </div>
  );
}
