import { useEffect } from "react";
import { isSandbox } from "../../../common/sandboxes";
import type { Nanos } from "../../../common/time";
import type { Action, ScenarioInfo, Setup } from "../../../lab/protocol";
import { useSession } from "../../session/context";
import type { Session, SessionState } from "../../session/session";
import { setupAt } from "./resolve";
import { hrefOf, type Place } from "./route";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_INTERVAL_MS = 350;

/** A knob that restarts a run keeps its speed, and sets it going if it was playing or finished. */
function carriedOver({ setup, info, frame }: SessionState, next: Setup): Action[] {
  if (!setup || !info || !frame || setup.scenario !== next.scenario) return [];
  const liveKnobTurned = info.knobs.some(
    ({ name, live }) => live && setup.knobs[name] !== next.knobs?.[name],
  );
  const { speed, playing } = frame.transport;
  const finished = frame.worlds[0].summary !== undefined;
  return [
    { type: "speed", speed },
    { type: playing || (finished && !liveKnobTurned) ? "play" : "pause" },
  ];
}

function timeShown({ frame }: SessionState): Nanos | undefined {
  return Math.floor(frame?.transport.now ?? 0) || undefined;
}

/** Keeps the time in the address up to date, until the returned function is called. */
function trackTime({ store }: Session, place: Place): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stale = place.time === undefined;
  let address = location.hash;
  const rest = (): void => {
    timer = setTimeout(() => {
      timer = undefined;
      if (stale) write();
    }, ADDRESS_INTERVAL_MS);
  };
  const write = (): void => {
    // A link or Back has just led elsewhere, and its `hashchange` has yet to arrive.
    if (location.hash !== address) return;
    const state = store.getState();
    stale = state.opening === true || state.frame?.transport.busy !== undefined;
    if (!stale) history.replaceState(null, "", hrefOf({ ...place, time: timeShown(state) }));
    address = location.hash;
    rest();
  };
  // At first the time on show is still that of the place before.
  rest();
  const unsubscribe = store.subscribe((state, before) => {
    if (timeShown(state) === timeShown(before)) return;
    stale = true;
    if (timer === undefined) write();
  });
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

/** Takes the lab to the place in the address bar, and keeps the time there. */
export function usePlaceSync(place: Place | undefined, info: ScenarioInfo | undefined): void {
  const session = useSession();
  // As text, so that a change of panel or step, which leaves it equal, does not open it again.
  const setup = place && JSON.stringify(setupAt(place, info));
  useEffect(() => {
    if (!setup) return;
    const next = JSON.parse(setup) as Setup;
    const actions = carriedOver(session.store.getState(), next);
    session.open(next);
    for (const action of actions) session.act(action);
  }, [session, setup]);

  const node = place?.node;
  useEffect(() => {
    if (setup) session.act({ type: "focusNode", node });
  }, [session, setup, node]);

  useEffect(() => {
    // The sandbox's past is not in its address: its commands would have to be there too.
    if (!place || !setup || isSandbox(place.scenario)) return;
    if (place.time !== undefined) session.act({ type: "seek", time: place.time });
    return trackTime(session, place);
  }, [session, place, setup]);

  // A scenario does not play on behind another page. The sandbox's clock does.
  const scenario = place?.scenario;
  useEffect(() => {
    if (scenario === undefined || isSandbox(scenario)) return;
    return (): void => session.act({ type: "pause" });
  }, [session, scenario]);
}
