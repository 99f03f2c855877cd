import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCodeMarks } from "../../code/marks";
import { SidesOf } from "../../kit/Sides";
import { useTravel } from "../../kit/use-travel";
import { useViews } from "../../kit/use-views";
import { useTransport, useWatch } from "../../session/context";
import { Actions } from "./Actions";
import { narrate } from "./caption";
import { Charts } from "./Charts";
import { markCode } from "./code-marks";
import { FlowFigure } from "./FlowFigure";
import { RedisFoot } from "./RedisFoot";
import { JourneyTable } from "./JourneyTable";
import { type ChartName, fitAxes } from "./series";
import { useFollowing } from "./use-following";

/** The real seconds that a dot takes to cross a link. */
const CROSSING = 0.6;

export default function TrafficPanel(): ReactNode {
  const { t } = useTranslation("traffic");
  const views = useViews("traffic");
  const following = useFollowing(views);
  const { number: follow, journeys, chosen } = following;
  const travel = useTravel(CROSSING);
  useWatch(
    "traffic",
    useMemo(() => ({ travel, follow }), [travel, follow]),
  );
  const end = useTransport(({ end }) => end);
  const [chart, setChart] = useState<ChartName>("load");
  useCodeMarks(markCode(views, journeys, chosen, t));
  if (views.length === 0) return null;

  const axes = fitAxes(views, end);
  return (
    <>
      <SidesOf views={views}>
        {(view, side) => (
          <>
            <FlowFigure view={view} journey={journeys[side]} onFollow={following.follow} />
            {follow === undefined ? (
              <Charts view={view} axes={axes} chosen={chart} onChoose={setChart} />
            ) : (
              <JourneyTable view={view} side={side} following={following} />
            )}
          </>
        )}
      </SidesOf>
      <RedisFoot caption={narrate(views, t)} views={views}>
        <Actions views={views} following={following} />
      </RedisFoot>
    </>
  );
}
