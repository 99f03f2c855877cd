import { useMemo } from "react";
import type { NodeInfo } from "../../lab/protocol";
import { useLab } from "../session/context";

/** One side's nodes. Every frame brings a new copy, so they are compared as text. */
export function useNodes(side: number): readonly NodeInfo[] {
  const text = useLab(({ frame }) => JSON.stringify(frame?.worlds.at(side)?.nodes ?? []));
  return useMemo(() => JSON.parse(text) as NodeInfo[], [text]);
}
