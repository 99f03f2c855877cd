import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Nanos } from "../../../common/time";
import type { ThreadsView } from "../../../lab/views/threads";
import { Caption } from "../../kit/Caption";
import { useScenarioText } from "../../kit/scenario-text";
import { READING_MS, useHeldViews } from "../../kit/use-held-views";
import { useLab, useTransport, useWatch } from "../../session/context";
import { Figures } from "../steps/Figure";
import { SideName } from "../steps/SideName";
import { useWords } from "../steps/words";
import { describeCost, describeThreads } from "./caption";
import { ThreadsFigure } from "./ThreadsFigure";

const WHOLE_TURN_MS = 1500;
/** Two sides share an axis, so that they can be compared, unless it would crush one of them. */
const SHARED_AXIS_RATIO = 4;
const SHRINK_AXIS_BELOW = 0.55;

function holdFigure(shown: ThreadsView, next: ThreadsView): number {
  const newlyTyped = next.showing === "typed" && next.iteration !== shown.iteration;
  return shown.blurred && next.blurred && !newlyTyped ? WHOLE_TURN_MS : 0;
}

function holdCaption(shown: ThreadsView, next: ThreadsView): number {
  return shown.blurred || next.blurred ? holdFigure(shown, next) : READING_MS;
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
  useWatch("threads");
  const { t } = useTranslation("threads");
  const words = useWords();
  const views = useHeldViews("threads", holdFigure);
  const captioned = useHeldViews("threads", holdCaption);
  const spans = useSteadySpans(views);
  const playing = useTransport((transport) => transport.playing) ?? false;
  const focus = useTransport((transport) => transport.focus) ?? 0;
  const told = captioned.at(focus);
  const variants = useLab((state) => state.setup?.variants) ?? [];
  const text = useScenarioText();
  const costs = variants.flatMap((variant, side) => {
    const view = views.at(side);
    const comparable = view?.running && view.showing === "whole";
    return comparable ? describeCost(view, text.variant(variant).title, t) : [];
  });
  return (
    <>
      <Figures label={t("panels.threads", { ns: "shell" })} views={views}>
        {(view, size, side) => (
          <ThreadsFigure
            view={view}
            span={spans[side]}
            ownScale={new Set(spans).size > 1}
            size={size}
          />
        )}
      </Figures>
      <Caption>
        {costs.length > 1 ? (
          costs.join(" ")
        ) : (
          <>
            <SideName side={focus} />
            {told && describeThreads(told, playing, t, words)}
          </>
        )}
      </Caption>
    </>
  );
}
