import { useEffect } from "react";
import { useTransport } from "../session/context";

/**
 * A view that takes several frames to work out would stall in a paused lab, which sends none of its
 * own. For each `unfinished` view, this calls `ask` to renew the watch, which brings another.
 */
export function useNextFrame(
  unfinished: object | undefined,
  ask: (noChange: object) => void,
): void {
  const playing = useTransport(({ playing }) => playing);
  useEffect(() => {
    if (playing || !unfinished) return undefined;
    const request = requestAnimationFrame(() => ask({}));
    return (): void => cancelAnimationFrame(request);
  }, [ask, playing, unfinished]);
}
