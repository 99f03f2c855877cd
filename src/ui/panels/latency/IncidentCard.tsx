import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LatencyView } from "../../../lab/views/latency";
import type { Bar, Detail } from "../../../lab/views/latency/incident";
import { Button } from "../../kit/Button";
import { formatDuration, formatMoment } from "../../kit/format";
import styles from "./IncidentCard.module.css";
import { SlowlogNote } from "./SlowlogNote";
import { Waterfall } from "./Waterfall";
import { nameOf, TONES } from "./words";

interface IncidentCardProps {
  readonly incident: Detail;
  readonly view: LatencyView;
  readonly onPick: (id: number) => void;
}

/** One stall from close up: who waited behind it, and what SLOWLOG says of it. */
export function IncidentCard({ incident, view, onPick }: IncidentCardProps): ReactNode {
  const { t } = useTranslation("latency");
  const { id, cause, start, end, underWay, slowlog } = incident;
  const { bars, cumulative } = view;
  const place = bars.findIndex((bar) => bar.id === id);
  const stepper = (label: string, target: Bar | undefined, icon: ReactNode): ReactNode => (
    <Button
      small
      tone="quiet"
      aria-label={label}
      disabled={!target}
      onClick={() => target && onPick(target.id)}
    >
      {icon}
    </Button>
  );
  return (
    <div className={styles.card} data-tone={TONES[cause]}>
      <div className={styles.head}>
        <b>{nameOf(incident, t)}</b>
        <span>
          {t(underWay ? "lasting" : "lasted", {
            took: formatDuration(end - start),
            at: formatMoment(start),
          })}
        </span>
        {bars.length > 1 && (
          <span className={styles.steppers}>
            {stepper(t("previous"), bars[place - 1], <ChevronLeft size={14} aria-hidden />)}
            {place + 1}/{bars.length}
            {stepper(t("next"), bars[place + 1], <ChevronRight size={14} aria-hidden />)}
          </span>
        )}
      </div>
      <Waterfall incident={incident} invites={cumulative} />
      <SlowlogNote verdict={slowlog} />
    </div>
  );
}
