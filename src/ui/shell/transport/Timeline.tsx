import { lazy, type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { displayBytes } from "../../../common/display";
import type { Mark } from "../../../lab/protocol";
import { Button } from "../../kit/Button";
import { formatCount, formatMoment, formatInstant } from "../../kit/format";
import { useScenarioText } from "../../kit/scenario-text";
import { useLab, useSession, useTransport } from "../../session/context";
import styles from "./Timeline.module.css";
import { Track } from "./Track";
import { useCurrentMoment } from "./use-marks";

const FaultName = lazy(() => import("../../nodes/FaultName"));

/** The digits that only tell one step from the next. */
const FINE_DIGITS = /(?<=\.\d{3})(\d+)/;

function Clock(): ReactNode {
  const { t } = useTranslation();
  const now = useTransport(({ now, playing }) => (playing ? formatMoment : formatInstant)(now));
  const iteration = useLab(({ frame }) => frame?.worlds[frame.transport.focus]?.iteration);
  return (
    <span className={styles.clock}>
      <span>{t("transport.turn", { turn: formatCount(iteration ?? 0) })}</span>
      <b role="timer" aria-label={t("transport.time")}>
        {now
          ?.split(FINE_DIGITS)
          .map((part, at) => (at === 1 ? <small key={at}>{part}</small> : part))}
      </b>
    </span>
  );
}

/** Names the mark under the pointer, or else the latest moment that the run has passed. */
function MarkName({ pointedAt }: { readonly pointedAt: Mark | undefined }): ReactNode {
  const { t } = useTranslation();
  const text = useScenarioText();
  const moment = useCurrentMoment();
  const nameOf = (mark: Mark): ReactNode => {
    if (mark.kind === "fault") return <FaultName fault={mark.fault} />;
    if (mark.kind === "moment") return text.moment(mark.id).title;
    if (mark.kind === "knob") return `${text.knob(mark.name).title} = ${formatCount(mark.value)}`;
    return displayBytes(mark.name, false);
  };
  const mark = pointedAt ?? moment;
  return (
    <span className={styles.markName} data-kind={mark?.kind}>
      <span>
        <Suspense>{mark && nameOf(mark)}</Suspense>
      </span>
      {mark && <small> {t("transport.at", { time: formatMoment(mark.time) })}</small>}
    </span>
  );
}

function Busy(): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  const opening = useLab((state) => state.opening);
  const busy = useTransport((transport) => transport.busy !== undefined);
  const progress = useTransport((transport) => transport.busy?.progress);
  if (!opening && !busy) return null;
  return (
    <span className={styles.busy}>
      {t("transport.busy")}
      <progress aria-label={t("transport.busy")} value={progress} />
      {!opening && (
        <Button small onClick={() => session.act({ type: "cancel" })}>
          {t("transport.cancel")}
        </Button>
      )}
    </span>
  );
}

export function Timeline(): ReactNode {
  const [pointedAt, setPointedAt] = useState<Mark>();
  return (
    <div className={styles.timeline}>
      <div className={styles.labels}>
        <MarkName pointedAt={pointedAt} />
        <Clock />
      </div>
      <Track pointedAt={pointedAt} onPoint={setPointedAt} />
      <Busy />
    </div>
  );
}
