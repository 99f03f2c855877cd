import { useState } from "react";
import type { TrafficView } from "../../../lab/views/traffic";
import type { Journey } from "../../../lab/views/traffic-journey";
import { useLab, useSession, useTransport } from "../../session/context";

export interface ChosenLeg {
  readonly side: number;
  readonly leg: number;
}

export interface Following {
  readonly number: number | undefined;
  /** By side. */
  readonly journeys: readonly (Journey | undefined)[];
  /** The leg whose line of code is marked, in place of the request's latest. */
  readonly chosen: ChosenLeg | undefined;
  readonly follow: (number: number | undefined) => void;
  readonly choose: (leg: ChosenLeg | undefined) => void;
}

/** The request that the learner follows. Its story stays after the worker has let it go. */
export function useFollowing(views: readonly TrafficView[]): Following {
  const { store } = useSession();
  const now = useTransport((transport) => transport.now) ?? 0;
  const setup = useLab((state) => state.setup);
  const [number, setNumber] = useState<number>();
  const [chosen, choose] = useState<ChosenLeg>();
  const [kept, keep] = useState({ setup, journeys: [] as Following["journeys"] });

  const fits = (journey: Journey | undefined): boolean =>
    journey !== undefined && journey.number === number && (journey.ending?.at ?? 0) <= now;
  const earlier = kept.setup === setup ? kept.journeys : [];
  const journeys = views.map(({ journey }, side) => [journey, earlier.at(side)].find(fits));
  if (journeys.some((journey, side) => journey?.ending && !fits(earlier.at(side)))) {
    keep({ setup, journeys: journeys.map((journey) => (journey?.ending ? journey : undefined)) });
  }

  const follow = (wanted: number | undefined): void => {
    setNumber(wanted);
    choose(undefined);
    if (wanted !== undefined) store.setState({ guidePage: "code" });
  };
  return { number, journeys, chosen, follow, choose };
}
