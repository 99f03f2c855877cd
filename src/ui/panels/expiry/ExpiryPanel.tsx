import { greatest, max } from "d3-array";
import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SECOND } from "../../../common/time";
import type { ExpiryView } from "../../../lab/views/expiry";
import { Caption } from "../../kit/Caption";
import { formatCount } from "../../kit/format";
import { Sides } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useTransport, useWatch } from "../../session/context";
import { Histogram, totalsOf } from "./Histogram";

const PARAMS = {};
const SECONDS_BEHIND = 60;

function describe(view: ExpiryView, t: TFunction<"expiry">): string {
  const [second, count = 0] = greatest(totalsOf(view), ([, keys]) => keys) ?? [];
  if (count === 0) return t(view.permanent + view.dueLater > 0 ? "noneDue" : "empty");
  return t("busiest", { second, n: formatCount(count) });
}

export default function ExpiryPanel(): ReactNode {
  const { t } = useTranslation("expiry");
  useWatch("expiry", PARAMS);
  const views = useViews("expiry");
  const now = (useTransport((transport) => transport.now) ?? 0) / SECOND;
  const end = (useTransport((transport) => transport.end) ?? 0) / SECOND;
  if (views.length === 0) return null;

  const totals = views.flatMap((view) => [...totalsOf(view)]);
  const last = Math.max(end, now, max(totals, ([second]) => second + 1) ?? 0);
  const ranges = {
    from: Math.max(0, Math.floor((now - SECONDS_BEHIND) / 10) * 10),
    to: Math.ceil(last / 10) * 10,
    top: Math.max(1.2 * views[0].capacity, max(totals, ([, keys]) => keys) ?? 0),
  };
  const [left, right] = views.map((view) => describe(view, t));
  return (
    <>
      <Sides>
        {(side) => views.at(side) && <Histogram view={views[side]} now={now} {...ranges} />}
      </Sides>
      <Caption>{views.length === 1 ? left : t("both", { left, right })}</Caption>
    </>
  );
}
