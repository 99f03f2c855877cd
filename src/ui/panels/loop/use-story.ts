import { useEffect, useState } from "react";
import type { LoopView } from "../../../lab/views/loop";
import type { Transport } from "../../../lab/protocol";
import { useSession, useTransport } from "../../session/context";

/** What the figure tells: this moment, the way that a typed command took, or where the time goes. */
export type Story = "live" | "typed" | "shares";

interface Choice {
  /** `answered` is nobody's choice: a console has just had its reply. */
  readonly wish: "typed" | "turn" | "answered";
  readonly occasion: string | undefined;
}

/** Changes when the learner plays, pauses, steps or turns the speed. */
function occasionOf({ playing, speed, now }: Transport): string {
  return playing ? `playing at ${speed}` : `paused at ${now}`;
}

/** The story for each view, and a way to choose one. A choice lasts until the transport is used. */
export function useStory(): [(view: LoopView) => Story, (typed: boolean) => void] {
  const session = useSession();
  const playing = useTransport((transport) => transport.playing);
  const occasion = useTransport(occasionOf);
  const [choice, setChoice] = useState<Choice>();
  useEffect(
    () =>
      session.onConsoleEvent(({ kind }) => {
        const transport = session.store.getState().frame?.transport;
        if (!transport || transport.stepThrough || (kind !== "reply" && kind !== "blocked")) return;
        setChoice({ wish: "answered", occasion: occasionOf(transport) });
      }),
    [session],
  );

  const wish = choice?.occasion === occasion ? choice?.wish : undefined;
  function storyOf({ typed, sockets, blurred, asleep }: LoopView): Story {
    const nothingToWatch = blurred || (!playing && (asleep || wish === "answered"));
    const noOtherNews = wish === "answered" || sockets.shown.every(({ isConsole }) => isConsole);
    if (typed && (wish === "typed" || (wish !== "turn" && nothingToWatch && noOtherNews))) {
      return "typed";
    }
    return blurred ? "shares" : "live";
  }
  return [storyOf, (typed): void => setChoice({ wish: typed ? "typed" : "turn", occasion })];
}
