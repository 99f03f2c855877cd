import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { topologyOf } from "../../common/sandboxes";
import { ConsoleDock } from "../console/ConsoleDock";
import { TabList } from "../kit/TabList";
import { useOnShow } from "../share/on-show";
import { StatusBar } from "../storage/StatusBar";
import { usePlace } from "./routing/place-context";
import { Splitter } from "./Splitter";
import { Stage } from "./stage/Stage";
import { TransportBar } from "./transport/TransportBar";
import { useShortcuts } from "./transport/use-shortcuts";
import { type Area, AREAS } from "./use-area";
import { useConsoleHeard } from "./use-console-heard";
import styles from "./Workbench.module.css";

interface WorkbenchProps {
  /** What the left column holds. */
  readonly children: ReactNode;
  readonly area: Area;
  readonly onArea: (area: Area) => void;
  readonly hidden?: boolean;
}

/** Explanation, stage and console: resizable on a wide screen, and tabs on a phone. */
export function Workbench({ children, area, onArea, hidden }: WorkbenchProps): ReactNode {
  const { t } = useTranslation();
  const { place } = usePlace();
  const topology = topologyOf(place.scenario);
  const columnsId = useId();
  const [guideWidth, setGuideWidth] = useState(24);
  const [chosenHeight, setStageHeight] = useState<number>();
  // A scenario runs by itself, so its figure has the console's room until the console is used.
  const typing = useConsoleHeard() || topology !== undefined;
  const stageHeight = chosenHeight ?? (typing ? 73 : 84);
  useShortcuts(!hidden);
  useOnShow("place", place);

  return (
    <div className={styles.workbench} data-area={area} data-away={hidden} inert={hidden}>
      <TabList
        className={styles.areaTabs}
        label={t("areas.label")}
        panelId={columnsId}
        names={AREAS}
        selected={area === "both" ? "guide" : area}
        titleOf={(name) => t(`areas.${name}`)}
        onSelect={onArea}
      />
      <div id={columnsId} className={styles.columns} data-part="columns">
        <div className={styles.guide} data-part="guide" style={{ flexGrow: guideWidth }}>
          {children}
        </div>
        <Splitter
          label={t("areas.resizeGuide")}
          className={styles.columnHandle}
          orientation="vertical"
          at={guideWidth}
          min={12}
          max={50}
          onMove={setGuideWidth}
        />
        <div className={styles.work} data-part="work" style={{ flexGrow: 100 - guideWidth }}>
          <div className={styles.stage} data-part="stage" style={{ flexGrow: stageHeight }}>
            <Stage />
            <TransportBar />
          </div>
          <Splitter
            label={t("areas.resizeConsole")}
            className={styles.rowHandle}
            orientation="horizontal"
            at={stageHeight}
            min={25}
            max={90}
            onMove={setStageHeight}
          />
          <div
            className={styles.console}
            data-part="console"
            style={{ flexGrow: 100 - stageHeight }}
          >
            <ConsoleDock />
          </div>
        </div>
      </div>
      {topology && <StatusBar key={topology} alone={topology === "single"} />}
    </div>
  );
}
