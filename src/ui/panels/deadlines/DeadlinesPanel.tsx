import { greatest, max } from "d3-array";
import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SECOND } from "../../../common/time";
import type { DeadlinesView } from "../../../lab/views/deadlines";
import { Foot } from "../../kit/Foot";
import { formatCount } from "../../kit/format";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useTransport, useWatch } from "../../session/context";
import { GiveDeadlines } from "../expiry/GiveDeadlines";
import { Histogram, totalsOf } from "./Histogram";

const SECONDS_BEHIND = 50;
const LOWEST_TOP = 4;

function describe(view: DeadlinesView, t: TFunction<"deadlines">, isAlone: boolean): string {
  const [second, count = 0] = greatest(totalsOf(view), ([, keys]) => keys) ?? [];
  if (count === 0) return t(view.census.permanent + view.dueLater > 0 ? "noneDue" : "empty");
  const busiest = t("busiest", { second, count: Math.round(count), n: formatCount(count) });
  if (view.capacity === undefined || !isAlone) return busiest;
  const times = (count / view.capacity).toFixed(1);
  return t(count > view.capacity ? "beyondCapacity" : "withinCapacity", { busiest, times });
}

export default function DeadlinesPanel(): ReactNode {
  const { t } = useTranslation("deadlines");
  useWatch("deadlines");
  const views = useViews("deadlines");
  const now = (useTransport((transport) => transport.now) ?? 0) / SECOND;
  const end = (useTransport((transport) => transport.end) ?? 0) / SECOND;
  if (views.length === 0) return null;

  const totals = views.flatMap((view) => [...totalsOf(view)]);
  const last = Math.max(
    end === Infinity ? 0 : end,
    now + 1,
    max(totals, ([second]) => second + 1) ?? 0,
  );
  const ranges = {
    from: Math.max(0, Math.floor((now - SECONDS_BEHIND) / 10) * 10),
    to: Math.ceil(last / 10) * 10,
    top: Math.max(LOWEST_TOP, 1.2 * (views[0].capacity ?? 0), max(totals, ([, keys]) => keys) ?? 0),
  };
  const [left, right] = views.map((view) => describe(view, t, views.length === 1));
  return (
    <>
      <SidesOf views={views}>{(view) => <Histogram view={view} now={now} {...ranges} />}</SidesOf>
      <Foot caption={views.length === 1 ? left : t("both", { left, right })}>
        {views.every(({ census }) => census.live + census.dead === 0) && <GiveDeadlines />}
      </Foot>
    </>
  );
}
