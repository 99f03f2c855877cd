import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { topologyOf } from "../../common/sandboxes";
import { Group, Panel, Separator } from "react-resizable-panels";
import { ConsoleDock } from "../console/ConsoleDock";
import { useSession } from "../session/context";
import { StatusBar } from "../storage/StatusBar";
import { Guide } from "./guide/Guide";
import { TopologyTabs } from "./guide/TopologyTabs";
import { usePlace } from "./routing/place-context";
import { Stage } from "./stage/Stage";
import { TransportBar } from "./transport/TransportBar";
import { useShortcuts } from "./transport/use-shortcuts";
import styles from "./Workbench.module.css";

const AREAS = ["guide", "stage", "console"] as const;
type Area = (typeof AREAS)[number];

/** Which area a phone shows. It turns to wherever the learner's last action has its effect. */
function useArea(): [Area, (area: Area) => void] {
  const session = useSession();
  const [area, setArea] = useState<Area>("guide");
  useEffect(() => session.onRunInConsole(() => setArea("console")), [session]);
  useEffect(
    () =>
      session.store.subscribe(({ frame }, before) => {
        const justStopped = frame?.worlds.some(
          ({ running }, side) => !running && before.frame?.worlds[side]?.running,
        );
        if (justStopped) setArea("stage");
      }),
    [session],
  );
  return [area, setArea];
}

/** Explanation, stage and console: resizable on a wide screen, and tabs on a phone. */
export function Workbench({ hidden }: { readonly hidden: boolean }): ReactNode {
  const { t } = useTranslation();
  const [area, setArea] = useArea();
  const { place } = usePlace();
  const topology = topologyOf(place.scenario);
  useShortcuts(!hidden);

  return (
    <div className={styles.workbench} data-area={area} data-away={hidden} inert={hidden}>
      <div className={styles.areaTabs} role="tablist" aria-label={t("areas.label")}>
        {AREAS.map((name) => (
          <button key={name} role="tab" aria-selected={name === area} onClick={() => setArea(name)}>
            {t(`areas.${name}`)}
          </button>
        ))}
      </div>
      <Group className={styles.columns}>
        <Panel className={styles.guide} defaultSize="24" minSize={220} maxSize="50" collapsible>
          {topology && <TopologyTabs open={topology} />}
          <Guide onShowStage={() => setArea("stage")} />
        </Panel>
        <Separator className={styles.columnHandle} aria-label={t("areas.resizeGuide")} />
        <Panel className={styles.work}>
          <Group className={styles.rows} orientation="vertical">
            <Panel className={styles.stage} minSize={200}>
              <Stage />
              <TransportBar />
            </Panel>
            <Separator className={styles.rowHandle} aria-label={t("areas.resizeConsole")} />
            <Panel className={styles.console} defaultSize="28" minSize={96}>
              <ConsoleDock />
            </Panel>
          </Group>
        </Panel>
      </Group>
      {topology && <StatusBar key={topology} alone={topology === "single"} />}
    </div>
  );
}
