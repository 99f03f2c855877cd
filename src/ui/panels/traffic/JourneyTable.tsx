import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { displayMessage } from "../../../common/display";
import type { TrafficView } from "../../../lab/views/traffic";
import { Button } from "../../kit/Button";
import { formatCount, formatDuration } from "../../kit/format";
import { useSession } from "../../session/context";
import styles from "./JourneyTable.module.css";
import type { Following } from "./use-following";

interface JourneyTableProps {
  readonly view: TrafficView;
  readonly side: number;
  readonly following: Following;
}

function Missing({ view: { followedAt }, following }: JourneyTableProps): ReactNode {
  const { t } = useTranslation("traffic");
  const session = useSession();
  const n = formatCount(following.number ?? 0);
  if (followedAt === undefined) return <p>{t("journey.notYet", { n })}</p>;
  return (
    <p>
      <Button small onClick={() => session.act({ type: "seek", time: followedAt })}>
        {t("journey.goBack", { n, time: formatDuration(followedAt) })}
      </Button>
    </p>
  );
}

/** Where one request has been, for how long, and what it asked there. A row marks its line of code. */
export function JourneyTable(props: JourneyTableProps): ReactNode {
  const { t } = useTranslation("traffic");
  const { side, following } = props;
  const journey = following.journeys[side];
  if (!journey) {
    return (
      <div className={styles.journey}>
        <Missing {...props} />
      </div>
    );
  }
  const { number, kind, id, arrivedAt, ending, legs } = journey;
  const total = (ending?.at ?? legs.at(-1)?.end ?? arrivedAt) - arrivedAt;
  const percent = (time: number): string => `${total && (100 * time) / total}%`;
  const { chosen } = following;
  const verdict = ending?.cause
    ? t(`causes.${ending.cause}`)
    : t(`outcomes.${ending?.outcome ?? "waiting"}`);
  return (
    <div className={styles.journey} role="group" aria-label={t("journey.label")}>
      <p className={styles.heading}>
        <b>{t("journey.title", { n: formatCount(number), kind: t(`kinds.${kind}`, kind), id })}</b>
        <span data-outcome={ending?.outcome}>
          {verdict} · {formatDuration(total)}
        </span>
      </p>
      <div className={styles.legs}>
        {legs.map(({ place, start, end, asking, answer }, leg) => {
          const pressed = chosen?.side === side && chosen.leg === leg;
          return (
            <button
              key={leg}
              aria-pressed={pressed}
              data-place={place}
              onClick={() => following.choose(pressed ? undefined : { side, leg })}
            >
              <span>{t(`places.${place}`, place)}</span>
              <code>
                {asking && displayMessage(asking, false)}
                {answer && <i> → {displayMessage(answer, false)}</i>}
              </code>
              <span className={styles.bar}>
                <span style={{ left: percent(start - arrivedAt), width: percent(end - start) }} />
              </span>
              <span>{formatDuration(end - start)}</span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
