import { Tabs } from "radix-ui";
import { lazy, type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { isSandbox } from "../../../common/sandboxes";
import { panels } from "../../panels/registry";
import { useLab } from "../../session/context";
import { usePlace } from "../routing/place-context";
import { BranchStatus } from "./BranchStatus";
import { KnobControls } from "./KnobControls";
import { PanelBoundary } from "./PanelBoundary";
import styles from "./Stage.module.css";
import { StoppedServers } from "./StoppedServers";
import { Summary } from "./Summary";
import { VariantControls } from "./VariantControls";

const FocusStrip = lazy(() => import("../../nodes/FocusStrip"));
const NoKeyspace = lazy(() => import("../../nodes/NoKeyspace"));
const ONE_SERVER_PANELS = ["keys", "loop", "threads", "persistence", "bloom", "log"];

/** The panels of the open scenario, under their tabs and the scenario's controls. */
export function Stage(): ReactNode {
  const { t } = useTranslation();
  const { place, info, go } = usePlace();
  const ready = useLab((state) => state.setup?.scenario === place.scenario);
  const names = info?.panels.filter((name) => name in panels) ?? [];
  const current = names.find((name) => name === place.panel) ?? names.at(0);
  const onSentinel = useLab(({ frame }) =>
    frame?.worlds.every(
      ({ nodes, node }) => nodes.find(({ name }) => name === node)?.role === "sentinel",
    ),
  );
  const panel = ready && current !== undefined ? panels[current] : undefined;
  const Current = onSentinel && current === "keys" ? NoKeyspace : panel;
  const networked = useLab(({ frame }) => frame?.worlds.findLastIndex(({ nodes }) => nodes[0]));
  const manyServers = ready && networked !== undefined && networked >= 0;
  const followsFocus = ONE_SERVER_PANELS.includes(current ?? "");
  // The others draw a stopped server themselves, and the card would hide the lesson.
  const showsOutage =
    (manyServers && !followsFocus) ||
    ["defences", "layers", "persistence", "traffic"].includes(current ?? "") ||
    (names[0] === "persistence" && current === "throughput");
  const loading = <p className={styles.message}>{t("stage.loading")}</p>;

  return (
    <Tabs.Root
      className={styles.stage}
      value={current ?? ""}
      onValueChange={(name) => go({ panel: name })}
      activationMode="manual"
    >
      <div className={styles.bar}>
        <Tabs.List className={styles.tabs} aria-label={t("stage.panels")} data-hide-beside-console>
          {names.map((name) => (
            <Tabs.Trigger key={name} value={name}>
              {t(`panels.${name}`, name)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {isSandbox(place.scenario) && <BranchStatus />}
        {info && !isSandbox(place.scenario) && (
          <div className={styles.controls} data-hide-beside-console>
            <VariantControls info={info} />
            <KnobControls info={info} />
          </div>
        )}
      </div>
      <Suspense>{manyServers && followsFocus && <FocusStrip side={networked} />}</Suspense>
      <div className={styles.frame} data-hide-beside-console>
        <Tabs.Content className={styles.card} value={current ?? ""}>
          <div className={styles.figure}>
            <PanelBoundary key={`${place.scenario}/${current}`} message={t("stage.panelFailed")}>
              <Suspense fallback={loading}>{Current ? <Current /> : loading}</Suspense>
            </PanelBoundary>
          </div>
        </Tabs.Content>
        {ready && (
          <div className={styles.overlays}>
            {!showsOutage && <StoppedServers />}
            <Summary />
          </div>
        )}
      </div>
    </Tabs.Root>
  );
}
