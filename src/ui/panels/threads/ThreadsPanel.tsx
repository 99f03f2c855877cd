import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Nanos } from "../../../common/time";
import type { ThreadsView } from "../../../lab/views/threads";
import { Caption } from "../../kit/Caption";
import { Sides } from "../../kit/Sides";
import { useTransport, useWatch } from "../../session/context";
import { Figure } from "../steps/Figure";
import { SideName } from "../steps/SideName";
import { useSteadyViews } from "../steps/use-steady-views";
import { useWords } from "../steps/words";
import { compareTurns, describeThreads } from "./caption";
import { ThreadsFigure } from "./ThreadsFigure";

const PARAMS = {};
const WHOLE_TURN_MS = 1500;
/** Two sides share an axis, so that they can be compared, unless it would crush one of them. */
const SHARED_AXIS_RATIO = 4;
const SHRINK_AXIS_BELOW = 0.55;

function hold(shown: ThreadsView, next: ThreadsView): number {
  const newlyTyped = next.showing === "typed" && next.iteration !== shown.iteration;
  return shown.blurred && next.blurred && !newlyTyped ? WHOLE_TURN_MS : 0;
}

/** An axis grows at once, but shrinks only when much of it would otherwise stay empty. */
function useSteadySpans(views: readonly (ThreadsView | undefined)[]): readonly Nanos[] {
  const [kept, keep] = useState<readonly Nanos[]>([]);
  const spans = views.map((view, side) => {
    const before = kept.at(side) ?? 0;
    const span = view?.span ?? before;
    return span <= before && span > before * SHRINK_AXIS_BELOW ? before : span;
  });
  if (spans.some((span, side) => span !== kept[side])) keep(spans);
  const longest = Math.max(...spans);
  return spans.map((span) => (longest <= span * SHARED_AXIS_RATIO ? longest : span));
}

export default function ThreadsPanel(): ReactNode {
  useWatch("threads", PARAMS);
  const { t } = useTranslation("threads");
  const words = useWords();
  const views = useSteadyViews("threads", hold);
  const spans = useSteadySpans(views);
  const playing = useTransport((transport) => transport.playing) ?? false;
  const focus = useTransport((transport) => transport.focus) ?? 0;
  const told = views.at(focus);
  const [left, right] = [views.at(0), views.at(1)];
  const compared = left && right && compareTurns(left, right, t);
  return (
    <>
      <Sides>
        {(side) => {
          const view = views.at(side);
          return (
            view && (
              <Figure label={t("title")} sockets={view.sockets}>
                {(size) => (
                  <ThreadsFigure
                    view={view}
                    span={spans[side]}
                    ownScale={new Set(spans).size > 1}
                    size={size}
                  />
                )}
              </Figure>
            )
          );
        }}
      </Sides>
      <Caption>
        {compared ?? (
          <>
            <SideName side={focus} />
            {told && describeThreads(told, playing, t, words)}
          </>
        )}
      </Caption>
    </>
  );
}
