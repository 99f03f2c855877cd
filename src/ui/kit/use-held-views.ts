import { useEffect, useState } from "react";
import type { ViewName, Views } from "../../lab/views/registry";
import { useSession } from "../session/context";

/** The least time that a sentence stays while the run plays. */
export const READING_MS = 900;

/** For how many milliseconds `shown` must have been on screen before `next` may replace it. */
type Hold<View> = (shown: View, next: View) => number;

/**
 * A watched view of every side. While the run plays, a frame that comes too soon to be read is
 * skipped, which also spares the render. `hold` must keep its identity.
 */
export function useHeldViews<Name extends ViewName>(
  name: Name,
  hold: Hold<Views[Name]>,
): readonly (Views[Name] | undefined)[] {
  const { store } = useSession();
  const [views, setViews] = useState<readonly (Views[Name] | undefined)[]>([]);
  useEffect(() => {
    let shown: (Views[Name] | undefined)[] = [];
    const shownAt: number[] = [];
    let timer: number | undefined;

    function refresh(): void {
      clearTimeout(timer);
      const { frame } = store.getState();
      const now = performance.now();
      let soonest = Infinity;
      const due = (frame?.worlds ?? []).map((world, side) => {
        const held = shown.at(side);
        const next = world.views[name];
        if (!held || !next || held === next || !frame?.transport.playing) return next;
        const holdMs = hold(held, next);
        const remaining = (shownAt[side] ?? -Infinity) + holdMs - now;
        if (holdMs > 0 && remaining > 0) {
          soonest = Math.min(soonest, remaining);
          return held;
        }
        if (holdMs > 0) shownAt[side] = now;
        return next;
      });
      // An idle lab sends no further frame to end the hold.
      if (soonest < Infinity) timer = window.setTimeout(refresh, soonest);
      if (due.length === shown.length && due.every((view, i) => view === shown[i])) return;
      shown = due;
      setViews(due);
    }

    refresh();
    const unsubscribe = store.subscribe(refresh);
    return (): void => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [store, name, hold]);
  return views;
}
