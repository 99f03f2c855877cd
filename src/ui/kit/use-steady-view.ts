import { useRef } from "react";
import type { ViewName, Views } from "../../lab/views/registry";
import { useLab } from "../session/context";
import { useNextFrame } from "./use-next-frame";

type Unsettling = {
  [Name in ViewName]: Views[Name] extends { unsettled: boolean } ? Name : never;
}[ViewName];

/**
 * Every frame brings a new copy of a view. This keeps the old one until they really differ, and calls
 * `ask` for further frames while the view is unsettled.
 */
export function useSteadyView<Name extends Unsettling>(
  name: Name,
  side: number,
  ask: (noChange: object) => void,
): Views[Name] | undefined {
  const kept = useRef<{ seen?: Views[Name]; view?: Views[Name]; json?: string }>({});
  const view = useLab(({ frame }) => {
    const seen: Views[Name] | undefined = frame?.worlds[side]?.views[name];
    if (seen && seen !== kept.current.seen) {
      const json = JSON.stringify(seen);
      const same = json === kept.current.json && !seen.unsettled;
      kept.current = { seen, json, view: same ? kept.current.view : seen };
    }
    return kept.current.view;
  });
  useNextFrame(view?.unsettled ? view : undefined, ask);
  return view;
}
