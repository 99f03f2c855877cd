import { useEffect } from "react";
import type { Nanos } from "../../../common/time";
import type { ScenarioInfo, Setup } from "../../../lab/protocol";
import { useSession } from "../../session/context";
import type { SessionState } from "../../session/session";
import { setupAt } from "./resolve";
import { hrefOf, type Place, SANDBOX } from "./route";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 350;

function pausedAt({ frame }: SessionState): Nanos | undefined {
  if (!frame || frame.transport.playing) return undefined;
  return Math.floor(frame.transport.now) || undefined;
}

/** Takes the lab to the place in the address bar, and keeps the paused time there up to date. */
export function usePlaceSync(place: Place | undefined, info: ScenarioInfo | undefined): void {
  const session = useSession();
  // As text, so that a change of panel or step, which leaves it equal, does not open it again.
  const setup = place && JSON.stringify(setupAt(place, info));
  useEffect(() => {
    if (setup) session.open(JSON.parse(setup) as Setup);
  }, [session, setup]);

  useEffect(() => {
    // The sandbox's past is not in its address: its commands would have to be there too.
    if (!place || !setup || place.scenario === SANDBOX) return;

    if (place.time !== undefined) {
      session.act({ type: "pause" });
      session.act({ type: "seek", time: place.time });
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    const writeSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        const state = session.store.getState();
        if (state.setup?.scenario !== place.scenario) return;
        if (state.frame?.transport.busy) return writeSoon();
        history.replaceState(null, "", hrefOf({ ...place, time: pausedAt(state) }));
      }, ADDRESS_DELAY_MS);
    };
    if (place.time === undefined) writeSoon();
    const unsubscribe = session.store.subscribe((state, before) => {
      if (pausedAt(state) !== pausedAt(before)) writeSoon();
    });
    return (): void => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [session, place, setup]);

  // A scenario does not play on behind another page. The sandbox's clock does.
  const scenario = place?.scenario;
  useEffect(() => {
    if (scenario === undefined || scenario === SANDBOX) return;
    return (): void => session.act({ type: "pause" });
  }, [session, scenario]);
}
