import { useMemo, useState } from "react";
import type { TopologyView } from "../../../lab/views/topology";
import type { Size } from "../../kit/use-size";
import { type Layout, layOut, seat, type Seating } from "./layout";
import { type Cells, divideGround } from "./territory";

export interface Ground {
  readonly layout: Layout;
  readonly cells: Cells;
}

/** Keeps its identity until a machine comes or goes, or the figure is resized. */
export function useGround({ machines, clustered }: TopologyView, area: Size): Ground {
  const [elders, setElders] = useState<Readonly<Record<string, string>>>({});
  const known = new Set([...Object.keys(elders), ...Object.values(elders)]);
  const newcomer = machines.find(({ name, follows }) => follows && !known.has(name));
  if (newcomer?.follows) {
    const { master } = newcomer.follows;
    setElders({ ...elders, [newcomer.name]: master in elders ? elders[master] : master });
  }
  // Each frame brings new arrays, and a string compares by content.
  const seating = JSON.stringify(seat(machines, elders, clustered));
  return useMemo(() => {
    const layout = layOut(JSON.parse(seating) as Seating, area);
    return { layout, cells: divideGround(layout, area) };
  }, [seating, area]);
}
