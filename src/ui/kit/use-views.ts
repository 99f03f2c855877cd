import { useShallow } from "zustand/react/shallow";
import type { ViewName, Views } from "../../lab/views/registry";
import { useLab } from "../session/context";

/** A watched view, from each side that has it. It is empty until the first frame that carries it. */
export function useViews<Name extends ViewName>(name: Name): NonNullable<Views[Name]>[] {
  return useLab(
    useShallow(({ frame }) =>
      (frame?.worlds ?? []).map(({ views }) => views[name]).filter((view) => view !== undefined),
    ),
  );
}
