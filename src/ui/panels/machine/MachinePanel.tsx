import { max } from "d3-array";
import type { TFunction } from "i18next";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { MICROSECOND } from "../../../common/time";
import type { MachineView } from "../../../lab/views/machine";
import { Button } from "../../kit/Button";
import { Foot } from "../../kit/Foot";
import { formatBytes, formatCount, formatDuration } from "../../kit/format";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useSession, useWatch } from "../../session/context";
import { type GaugeName, Gauges } from "./Gauges";
import { History } from "./History";
import styles from "./MachinePanel.module.css";

const LEAST_LATENCY_SCALE = 100 * MICROSECOND;
const INVITATION = "BGSAVE";

function narrate(views: readonly MachineView[], t: TFunction<"machine">): string {
  const say = (view: MachineView, length: "long" | "short"): string =>
    t(`caption.${view.condition}.${length}`, {
      own: formatBytes(view.own),
      swapped: formatBytes(view.swapped),
      copied: formatBytes(view.condition === "saved" ? (view.lastFork?.copied ?? 0) : view.copied),
      ram: formatBytes(view.spec.ram),
      allowance: formatBytes(view.forkAllowance ?? 0),
      pause: formatDuration(view.lastFork?.pause ?? 0),
      fault: formatDuration(view.faultTime),
      maxclients: formatCount(view.files.maxclients),
    });
  if (views.length === 1) return say(views[0], "long");
  return t("caption.both", { left: say(views[0], "short"), right: say(views[1], "short") });
}

export default function MachinePanel(): ReactNode {
  const { t } = useTranslation("machine");
  const session = useSession();
  const [chosen, setChosen] = useState<GaugeName>();
  useWatch("machine");
  const views = useViews("machine");
  if (views.length === 0) return null;

  const latencies = views.flatMap(({ curve }) => curve.map(({ meanLatency }) => meanLatency));
  const slowest = Math.max(LEAST_LATENCY_SCALE, max(latencies) ?? 0);
  const drawSide = (view: MachineView): ReactNode => (
    <div className={styles.machine}>
      <div className={styles.figures}>
        <Gauges view={view} chosen={chosen} onChoose={setChosen} />
        <History view={view} slowest={slowest} />
      </div>
      <dl className={styles.evidence}>
        {view.evidence.map(({ source, text }) => (
          <div key={source} title={text}>
            <dt>{t(`sources.${source}`)}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
  return (
    <>
      <SidesOf views={views}>{drawSide}</SidesOf>
      <Foot caption={chosen ? t(`gauges.${chosen}.about`) : narrate(views, t)}>
        {!views[0].enforced && views[0].condition === "calm" && (
          <Button small onClick={() => session.runInConsole(INVITATION)}>
            {t("invite")}
          </Button>
        )}
        <span className={styles.model}>{t(views[0].enforced ? "model.small" : "model.roomy")}</span>
      </Foot>
    </>
  );
}
