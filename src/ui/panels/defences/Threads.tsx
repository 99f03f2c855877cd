import { range } from "d3-array";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatCount } from "../../kit/format";
import { Labels } from "./Instruments";
import type { PartProps } from "./layout";
import styles from "./Pipeline.module.css";

const COLUMNS = 20;
const PADDING = 3;
const GAP = 0.8;

/** One cell for each thread. Details take them from the top, and stock from the bottom. */
export function Threads({ view, plan }: PartProps): ReactNode {
  const { t } = useTranslation("defences");
  const { use, lanes, threads } = view;
  const { details, stock } = lanes;
  const { x, width } = plan.stations.threads;
  const height = plan.bottom - plan.top;
  const across = (width - 2 * PADDING) / COLUMNS;
  const down = (height - 2 * PADDING) / Math.ceil(threads.size / COLUMNS);
  const cornerOf = (cell: number): [number, number] => [
    x + PADDING + (cell % COLUMNS) * across,
    plan.top + PADDING + Math.floor(cell / COLUMNS) * down,
  ];
  // One dashed line draws a row of cells, since this is redrawn at every frame.
  const cells = (from: number, to: number): string =>
    range(from - (from % COLUMNS), to, COLUMNS)
      .map((row) => {
        const first = Math.max(from, row);
        const [left, top] = cornerOf(first);
        const count = Math.min(to, row + COLUMNS) - first;
        return `M${left + GAP / 2} ${top + down / 2}h${Math.max(0, count * across - GAP)}`;
      })
      .join("");
  const [stepX, wallY] = cornerOf(details.poolSize);
  const wall = details.poolSize % COLUMNS ? `${wallY + down}H${stepX}V${wallY}` : wallY;
  const reading = use.isolation
    ? t("threads.pools", { details, stock })
    : `${details.threads + stock.threads} / ${threads.size}`;
  return (
    <g className={styles.threads} data-strained={threads.waiting > 0}>
      <rect className={styles.box} x={x} y={plan.top} width={width} height={height} rx={5} />
      <g strokeWidth={down - GAP} strokeDasharray={`${across - GAP} ${GAP}`}>
        <path d={cells(0, threads.size)} />
        <path data-kind="details" d={cells(0, details.threads)} />
        <path data-kind="stock" d={cells(threads.size - stock.threads, threads.size)} />
      </g>
      {use.isolation && <path className={styles.wall} d={`M${x - 3} ${wall}H${x + width + 3}`} />}
      <Labels
        plan={plan}
        at="threads"
        title={t(use.isolation ? "threads.split" : "threads.shared")}
        bad={threads.waiting > 0}
      >
        {threads.waiting > 0 ? t("threads.waiting", { n: formatCount(threads.waiting) }) : reading}
      </Labels>
    </g>
  );
}
