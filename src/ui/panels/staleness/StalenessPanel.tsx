import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SECOND } from "../../../common/time";
import type { StalenessView } from "../../../lab/views/staleness";
import { Caption } from "../../kit/Caption";
import { formatCount, formatDuration, formatShare } from "../../kit/format";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useTransport, useWatch } from "../../session/context";
import { Lanes } from "./Lanes";

const SPAN = 10 * SECOND;

function describe(view: StalenessView, t: TFunction<"staleness">, briefly: boolean): string {
  const { reads, staleReads, longestSpell } = view;
  return t(`${staleReads > 0 ? "some" : "none"}${briefly ? "Briefly" : ""}`, {
    reads: formatCount(reads),
    share: formatShare(staleReads / reads),
    // A lone stale read lasts no time.
    spell: longestSpell > 0 ? t("spell", { longest: formatDuration(longestSpell, 2) }) : "",
  });
}

export default function StalenessPanel(): ReactNode {
  const { t } = useTranslation("staleness");
  useWatch("staleness");
  const views = useViews("staleness");
  const now = useTransport((transport) => transport.now) ?? 0;
  if (views.length === 0) return null;

  const to = Math.max(SPAN, now);
  const [left, right] = views.map((view) => describe(view, t, views.length > 1));
  const sentence = views.length === 1 ? left : t("both", { left, right });
  return (
    <>
      <SidesOf views={views}>
        {(view) => <Lanes view={view} now={now} from={to - SPAN} to={to} />}
      </SidesOf>
      <Caption>{views[0].reads > 0 ? sentence : t("idle")}</Caption>
    </>
  );
}
