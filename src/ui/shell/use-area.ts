import { useEffect, useState } from "react";
import { useSession } from "../session/context";

export const AREAS = ["guide", "stage", "console"] as const;
/** `both` is the guide under the panel, for a lesson's click whose result is there. */
export type Area = (typeof AREAS)[number] | "both";

/** Which area a phone shows. It turns to wherever the learner's last action has its effect. */
export function useArea(
  first: Area = "guide",
  onStop: Area = "stage",
): [Area, (area: Area) => void] {
  const session = useSession();
  const [area, setArea] = useState(first);
  useEffect(() => session.onRunInConsole(() => setArea("console")), [session]);
  useEffect(
    () =>
      session.store.subscribe(({ frame }, before) => {
        const justStopped = frame?.worlds.some(
          ({ running }, side) => !running && before.frame?.worlds[side]?.running,
        );
        if (justStopped) setArea(onStop);
      }),
    [session, onStop],
  );
  return [area, setArea];
}
