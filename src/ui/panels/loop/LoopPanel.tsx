import type { ReactNode } from "react";
import type { LoopView } from "../../../lab/views/loop";
import { Caption } from "../../kit/Caption";
import { READING_MS, useHeldViews } from "../../kit/use-held-views";
import { useTransport, useWatch } from "../../session/context";
import { Figures } from "../steps/Figure";
import { SideName } from "../steps/SideName";
import { useWords } from "../steps/words";
import { describeLoop } from "./caption";
import { LoopFigure } from "./LoopFigure";
import { useStory } from "./use-story";

const BLURRED_HOLD_MS = 1000;

function holdFigure(shown: LoopView, next: LoopView): number {
  const news =
    shown.typed?.iteration !== next.typed?.iteration ||
    shown.sockets.total !== next.sockets.total ||
    shown.sockets.blocked !== next.sockets.blocked;
  return shown.blurred && next.blurred && !news ? BLURRED_HOLD_MS : 0;
}

function holdCaption(shown: LoopView, next: LoopView): number {
  if (shown.blurred || next.blurred || next.stalled) return holdFigure(shown, next);
  const sameStep = shown.turn.steps.at(-1)?.index === next.turn.steps.at(-1)?.index;
  return sameStep && shown.asleep === next.asleep ? 0 : READING_MS;
}

export default function LoopPanel(): ReactNode {
  useWatch("loop");
  const words = useWords();
  const views = useHeldViews("loop", holdFigure);
  const captioned = useHeldViews("loop", holdCaption);
  const playing = useTransport((transport) => transport.playing);
  const focus = useTransport((transport) => transport.focus) ?? 0;
  const [storyOf, choose] = useStory();

  const stalled = playing ? captioned.findIndex((view) => view?.stalled) : -1;
  const toldSide = stalled < 0 ? focus : stalled;
  const told = captioned.at(toldSide);
  return (
    <>
      <Figures label={words.t("panels.loop", { ns: "shell" })} views={views}>
        {(view, size) => (
          <LoopFigure view={view} story={storyOf(view)} size={size} onChoose={choose} />
        )}
      </Figures>
      <Caption>
        <SideName side={toldSide} />
        {told && describeLoop(told, storyOf(told), words)}
      </Caption>
    </>
  );
}
