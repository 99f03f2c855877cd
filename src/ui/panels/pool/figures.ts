import { sum } from "d3-array";
import type { ConnectionState } from "../../../actors/app/pooled-connection";
import type { NodePicture, PoolView } from "../../../lab/views/pool";

export function countOf({ states }: NodePicture, state: ConnectionState): number {
  return states.filter((each) => each === state).length;
}

/** Over all nodes. */
export function totalsOf({ nodes }: PoolView): Record<"size" | "waiting", number> {
  return {
    size: sum(nodes, (node) => node.maxTotal),
    waiting: sum(nodes, (node) => node.waiting),
  };
}
