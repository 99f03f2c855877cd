import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MILLISECOND } from "../../../common/time";
import { useCodeMarks } from "../../code/marks";
import { Caption } from "../../kit/Caption";
import { Sides } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useTransport, useWatch } from "../../session/context";
import { markCode } from "../traffic/code-marks";
import { narrate } from "./caption";
import { totalsOf } from "./figures";
import { placesOf } from "./geometry";
import { History } from "./History";
import { Law } from "./Law";
import { PoolFigure } from "./PoolFigure";

const NO_PARAMS = {};
/** Once a run goes on past its end, the time axis grows by this much at a time. */
const STRETCH = 100 * MILLISECOND;
/** A stalled server needs connections without limit, and the bar must leave the pool visible. */
const LONGEST_BAR = 8;

export default function PoolPanel(): ReactNode {
  const { t } = useTranslation("pool");
  useWatch("pool", NO_PARAMS);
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
      <Sides>
        {(side) =>
          views.at(side) && (
            <>
              <PoolFigure view={views[side]} most={most} />
              <Law view={views[side]} top={top} />
              <History views={views} side={side} to={to} />
            </>
          )
        }
      </Sides>
      <Caption>{narrate(views, t)}</Caption>
    </>
  );
}
