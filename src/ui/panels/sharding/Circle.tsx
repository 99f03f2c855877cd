import { arc } from "d3-shape";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Dot, ShardingView } from "../../../lab/views/sharding";
import { formatShare } from "../../kit/format";
import { nodeColour } from "../../kit/node-colours";
import styles from "./ShardingPanel.module.css";

const TURN = 2 * Math.PI;
const RIM = { innerRadius: 91, outerRadius: 99 };
const CLOUD = { inner: 48, depth: 38 };
const GOLDEN = 0.618034;

/** Only the angle means anything. The distance just keeps the dots apart. */
function place({ position }: Dot, index: number): string {
  const radius = CLOUD.inner + CLOUD.depth * Math.sqrt((index * GOLDEN) % 1);
  const [x, y] = [Math.sin(position * TURN), -Math.cos(position * TURN)];
  return `M${(x * radius).toFixed(1)} ${(y * radius).toFixed(1)}h0`;
}

function Drawing({ view }: { readonly view: ShardingView }): ReactNode {
  const { t } = useTranslation("sharding");
  const { arcs, dots, names, additions } = view;
  const layers = names.map(() => ({ rim: "", stayed: "", moved: "", missing: "" }));
  for (const [index, { end, server }] of arcs.entries()) {
    const start = index > 0 ? arcs[index - 1].end : arcs[arcs.length - 1].end - 1;
    layers[server].rim += arc()({ ...RIM, startAngle: start * TURN, endAngle: end * TURN }) ?? "";
  }
  for (const [index, dot] of dots.entries()) {
    layers[dot.server][!dot.cached ? "missing" : dot.moved ? "moved" : "stayed"] += place(
      dot,
      index,
    );
  }
  const grown = additions.length > 0;
  const draw = (kind: "stayed" | "moved" | "missing"): ReactNode =>
    layers.map((layer, server) => (
      <path key={server} d={layer[kind]} stroke={nodeColour(server)} />
    ));
  return (
    <svg viewBox="-100 -100 200 200" role="img" aria-label={t("circle")} className={styles.circle}>
      {arcs.length === 0 && <circle r={95} className={styles.bare} />}
      {layers.map(({ rim }, server) => (
        <path key={server} d={rim} fill={nodeColour(server)} />
      ))}
      <g strokeLinecap="round" strokeWidth={3.8}>
        <g opacity={grown ? 0.25 : 1}>{draw("stayed")}</g>
        {draw("moved")}
        {draw("missing")}
        <path
          d={layers.map(({ missing }) => missing).join("")}
          stroke="var(--surface)"
          strokeWidth={2.1}
        />
      </g>
      <text y={4} fontSize={28} fontWeight={700} data-moved>
        {grown ? formatShare(view.movedShare) : names.length}
      </text>
      <text y={21} fontSize={11.5}>
        {t(grown ? "moved" : "servers")}
      </text>
    </svg>
  );
}

/** The keys at their hashes, in their servers' colours, inside the rule that assigns them. */
export const Circle = memo(
  Drawing,
  (before, { view }) => view.beat !== undefined && view.beat === before.view.beat,
);
