import { range } from "d3-array";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatCount } from "../../kit/format";
import { Labels } from "./Instruments";
import type { PartProps } from "./layout";
import styles from "./Pipeline.module.css";

const COLUMNS = 20;
const PADDING = 3;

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
  const cells = (from: number, to: number): string =>
    range(from, to)
      .map(cornerOf)
      .map(
        ([x, y]) =>
          `M${(x + 0.4).toFixed(1)} ${(y + down / 2).toFixed(1)}h${(across - 0.8).toFixed(1)}`,
      )
      .join("");
  const [stepX, wallY] = cornerOf(details.poolSize);
  const wall = details.poolSize % COLUMNS ? `${wallY + down}H${stepX}V${wallY}` : wallY;
  const reading = use.isolation
    ? t("threads.pools", { details, stock })
    : `${details.threads + stock.threads} / ${threads.size}`;
  return (
    <g className={styles.threads} data-strained={threads.waiting > 0}>
      <rect className={styles.box} x={x} y={plan.top} width={width} height={height} rx={5} />
      <g strokeWidth={down - 0.8}>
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
