import { ChevronDown, FileCode } from "lucide-react";
import { lazy, type ReactNode, Suspense, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { isGeneralPanel, panelsOf } from "../../../common/panels";
import { isEndless } from "../../../common/sandboxes";
import { Button } from "../../kit/Button";
import { Popover } from "../../kit/Popover";
import { TabList } from "../../kit/TabList";
import { panels } from "../../panels/registry";
import { useLab } from "../../session/context";
import { usePlace } from "../routing/place-context";
import { useConsoleHeard } from "../use-console-heard";
import { BranchStatus } from "./BranchStatus";
import { drawsOutage } from "./outage";
import { PanelFigure } from "./PanelFigure";
import styles from "./Stage.module.css";
import { StoppedServers } from "./StoppedServers";

const FocusStrip = lazy(() => import("../../nodes/FocusStrip"));
const SourceList = lazy(() => import("../../sources/SourceList"));
const PanelMenu = lazy(() => import("./PanelMenu"));
const PanelTools = lazy(() => import("../../present/PanelTools"));
const PinnedCard = lazy(() => import("./PinnedCard"));
const ScenarioControls = lazy(() => import("./ScenarioControls"));
const Summary = lazy(() => import("./Summary"));
const Suggestion = lazy(() => import("./Suggestion"));

/** One or two panels of the open scenario, under their tabs and the scenario's controls. */
export function Stage(): ReactNode {
  const { t } = useTranslation();
  const { place, info, go } = usePlace();
  const ready = useLab((state) => state.setup?.scenario === place.scenario);
  const cardId = useId();
  const titleOf = (name: string): string => t(`panels.${name}`, name);
  const heard = useConsoleHeard();
  // A panel's tools are fetched when the pointer or the keyboard first comes near.
  const [approached, setApproached] = useState(false);
  const approach = (): void => setApproached(true);
  const own = info?.panels.filter((name) => name in panels) ?? [];
  const offered = info ? panelsOf(own).filter((name) => name in panels) : [];
  const current = offered.find((name) => name === place.panel) ?? own.at(0) ?? "";
  const pinned = offered.find((name) => name === place.pin && name !== current);
  const shown = pinned ? [current, pinned] : [current];
  const tabs = own.includes(current) || !info ? own : [...own, current];

  const networked = useLab(({ frame }) => frame?.worlds.findLastIndex(({ nodes }) => nodes[0]));
  const manyServers = ready && networked !== undefined && networked >= 0;
  const showsOutage = shown.some((name) => drawsOutage(name, { main: own[0], manyServers }));
  // Asking for the pinned panel swaps the two.
  const show = (panel: string): void => go({ panel, pin: panel === pinned ? current : pinned });

  return (
    <div className={styles.stage}>
      <div className={styles.bar} data-part="bar">
        <div className={styles.choices} data-hide-beside-console>
          <TabList
            className={styles.tabs}
            label={t("stage.panels")}
            panelId={cardId}
            names={tabs}
            selected={current}
            titleOf={titleOf}
            onSelect={show}
          />
          <Popover
            label={t("stage.allPanels")}
            wide
            trigger={
              <Button tone="quiet" className={styles.tool} aria-label={t("stage.allPanels")}>
                <span className={styles.more}>{t("stage.more")}</span>
                <ChevronDown size="1.1em" aria-hidden />
              </Button>
            }
          >
            <Suspense>
              <PanelMenu {...{ offered, current, pinned, show }} />
            </Suspense>
          </Popover>
          <Popover
            label={t("stage.source")}
            wide
            trigger={
              <Button
                tone="quiet"
                className={styles.tool}
                aria-label={t("stage.source")}
                title={t("stage.source")}
              >
                <FileCode size="1.15em" aria-hidden />
              </Button>
            }
          >
            <Suspense>
              <SourceList panels={shown} />
            </Suspense>
          </Popover>
        </div>
        {isEndless(place.scenario) && <BranchStatus />}
        {info && !isEndless(place.scenario) && (
          <div className={styles.controls} data-hide-beside-console>
            <Suspense>
              <ScenarioControls info={info} />
            </Suspense>
          </div>
        )}
      </div>
      <Suspense>
        {manyServers && shown.some(isGeneralPanel) && <FocusStrip side={networked} />}
      </Suspense>
      <div
        className={styles.frame}
        data-hide-beside-console
        onPointerMove={approach}
        onFocus={approach}
      >
        <div className={styles.cards}>
          <div
            id={cardId}
            role="tabpanel"
            aria-label={titleOf(current)}
            tabIndex={0}
            className={styles.card}
            data-panel={current}
          >
            <PanelFigure name={current} />
          </div>
          <Suspense>{pinned && <PinnedCard name={pinned} />}</Suspense>
        </div>
        <Suspense>{approached && <PanelTools shown={shown} />}</Suspense>
        <Suspense>{ready && heard && <Suggestion {...{ offered, shown, show }} />}</Suspense>
        {ready && (
          <div className={styles.overlays}>
            {!showsOutage && <StoppedServers />}
            <Suspense>{!isEndless(place.scenario) && <Summary />}</Suspense>
          </div>
        )}
      </div>
    </div>
  );
}
