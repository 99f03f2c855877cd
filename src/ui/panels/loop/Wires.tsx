import { sum } from "d3-array";
import { linkHorizontal } from "d3-shape";
import type { ReactNode } from "react";
import type { Size } from "../../kit/use-size";
import { type LoopLayout, type NodeName, type Point, TABLE_HEADER } from "./layout";
import styles from "./Wires.module.css";

const ARROW = 6;
const curve = linkHorizontal();

interface WiresProps {
  readonly size: Size;
  readonly layout: LoopLayout;
  readonly lit: ReadonlySet<NodeName>;
  /** `lit` is a whole way round, not one step. */
  readonly whole: boolean;
  /** For each row of the table of sockets, whether it has something for the poll to report. */
  readonly readyRows: readonly boolean[];
}

/** The arrows of the cycle, and the sockets fanning in to the one call that watches them all. */
export function Wires({ size, layout, lit, whole, readyRows }: WiresProps): ReactNode {
  const { sockets, nodes, rows } = layout;
  const arrows = (Object.entries(layout.wires) as [NodeName, readonly Point[]][]).map(
    ([node, points]) => [points, lit.has(node)] as const,
  );
  for (const node of ["execute", "write"] as const) {
    arrows.push([layout.exits[node], whole && lit.has(node)]);
  }
  const inlet: [number, number] = [nodes.poll.left - ARROW, nodes.poll.top + nodes.poll.height / 2];
  const anyReady = readyRows.includes(true);
  const drop = nodes.poll.left + 22;
  return (
    <svg className={styles.wires} {...size} aria-hidden>
      {/* Lit arrows come last, since several share a stretch. */}
      {[false, true].map((on) =>
        arrows.map(([points, lit], i) => lit === on && <Arrow key={i} points={points} lit={on} />),
      )}
      <g className={styles.fan}>
        {layout.form === "beside" ? (
          <>
            {readyRows.map((ready, row) => {
              const y = sockets.top + TABLE_HEADER + sum(rows.slice(0, row)) + rows[row] / 2;
              const path = curve({ source: [sockets.width, y], target: inlet });
              return <path key={row} d={path ?? ""} data-lit={ready} />;
            })}
            <Arrow points={[inlet, [nodes.poll.left, inlet[1]]]} lit={anyReady} />
          </>
        ) : (
          <Arrow
            points={[
              [drop, sockets.height],
              [drop, nodes.poll.top],
            ]}
            lit={anyReady}
          />
        )}
      </g>
    </svg>
  );
}

/** The last stretch must be level or upright. */
function Arrow({ points, lit }: { points: readonly Point[]; lit: boolean }): ReactNode {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const dx = Math.sign(x - fromX) * ARROW;
  const dy = Math.sign(y - fromY) * ARROW;
  const neck = [x - dx, y - dy];
  const head = [
    [x, y],
    [neck[0] - dy * 0.65, neck[1] - dx * 0.65],
    [neck[0] + dy * 0.65, neck[1] + dx * 0.65],
  ];
  return (
    <g data-lit={lit}>
      <polyline points={[...points.slice(0, -1), neck].join(" ")} />
      <polygon points={head.join(" ")} />
    </g>
  );
}
