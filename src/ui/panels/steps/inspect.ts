import { createContext, useContext } from "react";
import type { StepView } from "../../../lab/views/steps";

interface Note {
  readonly title: string;
  /** The name of the thing in Redis's source. */
  readonly code?: string;
  readonly text: string;
}

/** What a click asks about. */
export type Subject =
  { readonly note: Note } | { readonly step: StepView } | { readonly client: number };

export const InspectContext = createContext<(subject: Subject) => void>(() => {});

export function useInspect(): (subject: Subject) => void {
  return useContext(InspectContext);
}
