import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MILLISECOND } from "../../../common/time";
import { useCodeMarks } from "../../code/marks";
import { Caption } from "../../kit/Caption";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useTransport, useWatch } from "../../session/context";
import { markCode } from "../traffic/code-marks";
import { narrate } from "./caption";
import { totalsOf } from "./figures";
import { placesOf } from "./geometry";
import { History } from "./History";
import { Law } from "./Law";
import { PoolFigure } from "./PoolFigure";

/** Once a run goes on past its end, the time axis grows by this much at a time. */
const STRETCH = 100 * MILLISECOND;
/** A stalled server needs connections without limit, and the bar must leave the pool visible. */
const LONGEST_BAR = 8;

export default function PoolPanel(): ReactNode {
  const { t } = useTranslation("pool");
  useWatch("pool");
  const views = useViews("pool");
  const end = useTransport(({ end }) => end);
  useCodeMarks(markCode(views, [], undefined, useTranslation("traffic").t));
  if (views.length === 0) return null;

  const most = Math.max(...views.flatMap(({ nodes }) => nodes.map(placesOf)));
  const size = Math.max(...views.map((view) => totalsOf(view).size));
  const needed = Math.max(...views.map(({ law }) => law.needed));
  const top = Math.min(LONGEST_BAR, Math.ceil(needed / size) || 1) * size;
  const to = end ?? (Math.floor((views[0].points.at(-1)?.end ?? 0) / STRETCH) + 1) * STRETCH;
  return (
    <>
      <SidesOf views={views}>
        {(view, side) => (
          <>
            <PoolFigure view={view} most={most} />
            <Law view={view} top={top} />
            <History views={views} side={side} to={to} />
          </>
        )}
      </SidesOf>
      <Caption>{narrate(views, t)}</Caption>
    </>
  );
}
