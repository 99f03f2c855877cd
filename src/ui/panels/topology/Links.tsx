import type { ReactNode } from "react";
import type { TopologyView } from "../../../lab/views/topology";
import styles from "./Figure.module.css";
import { between, lane, type Layout, type Point, trace } from "./layout";

const ARROW = { length: 9, halfWidth: 5.5 };

/** Faint lines for open connections, and an arrow from each master to each node that follows it. */
export function Links({
  view,
  layout,
}: {
  readonly view: TopologyView;
  readonly layout: Layout;
}): ReactNode {
  const ties = new Map<string, string>();
  for (const { from, to, purpose } of view.ties) {
    const [one, other] = [layout.get(from), layout.get(to)];
    if (one && other) ties.set(purpose, (ties.get(purpose) ?? "") + trace(lane(one, other)));
  }
  return (
    <>
      {Array.from(ties, ([purpose, path]) => (
        <path key={purpose} d={path} className={styles.tie} data-tone={purpose} />
      ))}
      {view.machines.map(({ name, follows, condition }) => {
        const [master, replica] = [layout.get(follows?.master ?? ""), layout.get(name)];
        if (!follows || !master || !replica || master === replica) return null;
        const alive = condition === "up" || condition === "paused";
        const [from, tip] = lane(master, replica);
        const [base, head] = arrowhead(from, tip);
        return (
          <g key={name} className={styles.stream} data-link={alive ? follows.link : "connect"}>
            <path d={trace([from, base])} />
            <path d={`${trace(head)}Z`} />
          </g>
        );
      })}
    </>
  );
}

function arrowhead(from: Point, tip: Point): [base: Point, corners: Point[]] {
  const length = Math.hypot(tip.x - from.x, tip.y - from.y) || 1;
  const base = between(tip, from, Math.min(1, ARROW.length / length));
  const corner = (side: number): Point => ({
    x: base.x - ((tip.y - from.y) / length) * side * ARROW.halfWidth,
    y: base.y + ((tip.x - from.x) / length) * side * ARROW.halfWidth,
  });
  return [base, [corner(1), tip, corner(-1)]];
}
