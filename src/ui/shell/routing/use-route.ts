import { useCallback, useEffect, useState } from "react";
import { hrefOf, parseRoute, type Place, type Route } from "./route";

export type Navigate = (place: Place, options?: { readonly replace: boolean }) => void;

/** The route in the address bar, and a way to go to another place. */
export function useRoute(): [Route, Navigate] {
  const [route, setRoute] = useState(() => parseRoute(location.hash));
  useEffect(() => {
    const follow = (): void => setRoute(parseRoute(location.hash));
    addEventListener("hashchange", follow);
    return (): void => removeEventListener("hashchange", follow);
  }, []);

  const navigate = useCallback<Navigate>((place, options) => {
    history[options?.replace ? "replaceState" : "pushState"](null, "", hrefOf(place));
    setRoute({ page: "lab", place });
  }, []);
  return [route, navigate];
}
