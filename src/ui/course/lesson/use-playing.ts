import { useEffect, useEffectEvent, useState } from "react";
import { PLAIN_SERVER } from "../../../common/sandboxes";
import { useSession } from "../../session/context";
import type { CurrentPlace } from "../../shell/routing/place-context";
import { type Area, useArea } from "../../shell/use-area";
import type { Deed } from "../progress/entries";
import { useFreshConsoles } from "./consoles";
import type { LessonPlayerProps } from "./LessonPlayer";
import type { Player } from "./player-context";
import { openingStage, showProof } from "./proof";
import { useStage } from "./use-stage";

interface Playing {
  readonly player: Player;
  readonly here: CurrentPlace;
  readonly area: Area;
  readonly setArea: (area: Area) => void;
}

/** Sets the step's stage on each visit, and carries out what its blocks ask for. */
export function usePlaying(props: LessonPlayerProps, visit: string): Playing {
  const { lesson, step: number, onWork } = props;
  const session = useSession();
  const step = lesson.steps[number - 1];
  const [firstVisit] = useState(visit);
  const arrival = visit === firstVisit ? props.arrival : undefined;
  const staging = useStage(arrival ?? openingStage(step, lesson.steps), visit);
  useFreshConsoles();

  // On a phone the text comes with the picture that it speaks of, if there is just one.
  const { setup, moves, look } = step.stage;
  const hasPicture = moves.length > 0 || setup.scenario !== PLAIN_SERVER;
  const opening = hasPicture && !look.pin ? "both" : "guide";
  const [area, setArea] = useArea(opening, "both");
  const [showsProof, setShowsProof] = useState(false);
  const [shownVisit, setShownVisit] = useState(visit);
  if (shownVisit !== visit) {
    setShownVisit(visit);
    setShowsProof(false);
    setArea(opening);
  }

  const record = (deed: Deed): void =>
    onWork?.({ ...deed, lesson: lesson.id, step: step.id, at: Date.now() });
  const arrive = useEffectEvent(() => record({ kind: "seen", number }));
  useEffect(() => arrive(), [visit]);

  const showPanel = (): void => setArea("both");
  const player: Player = {
    set(stage) {
      staging.set(stage);
      setShowsProof(false);
      showPanel();
    },
    change(change) {
      staging.change(change);
      if (change.setup ?? (change.moves.length > 0 || Object.keys(change.look).length > 0))
        showPanel();
    },
    prove({ step: proving, target }) {
      void showProof(session, staging, lesson.steps[proving - 1], target, showPanel);
      setShowsProof(true);
      showPanel();
    },
    showsProof,
    showPanel,
    signal: staging.signal,
    record,
  };
  return { player, here: staging.here, area, setArea };
}
