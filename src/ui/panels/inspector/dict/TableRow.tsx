import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { BucketFigure, DictFigure, EntryFigure } from "../../../../lab/views/inspector/dict";
import { formatCompact } from "../../../kit/format";
import { useExcerpt } from "../../../kit/use-excerpt";
import { fitLabel } from "../fit-label";
import styles from "./Dict.module.css";
import { CELL, ENTRY, type Geometry, LINK } from "./geometry";
import { type Chip, chipsOf, type Scene } from "./scene";

/** Up to this size, a scan shows the buckets' numbers in binary. */
const BINARY_UP_TO = 32;
const SIGNS: Partial<Record<NonNullable<Chip["state"]>, string>> = { added: "+", found: "✓" };

interface RowProps {
  readonly figure: DictFigure;
  readonly side: 0 | 1;
  readonly geometry: Geometry;
  readonly scene: Scene;
  readonly onChoose: (entry: EntryFigure) => void;
}

/** One of a dict's two tables. */
export function TableRow(props: RowProps): ReactNode {
  const { t } = useTranslation("dict");
  const { side, geometry } = props;
  const { table, top, gaps, entryTop } = geometry.rows[side];
  const middle = top + CELL / 2;
  const facts = table && [
    t("table.buckets", { n: formatCompact(table.size) }),
    t("table.used", { n: formatCompact(table.used) }),
  ];
  return (
    <g data-table={side}>
      <text className={styles.name} y={middle}>
        ht[{side}]
      </text>
      {facts?.map((fact, at) => (
        <text key={at} className={styles.fact} y={entryTop(side ? at : 1 - at) + ENTRY / 2}>
          {fact}
        </text>
      ))}
      {!table && (
        <text className={styles.fact} x={geometry.margin} y={middle}>
          {t(side ? "table.noSecond" : "table.none")}
        </text>
      )}
      {gaps.map((x) => (
        <text key={x} className={styles.index} x={x} y={middle}>
          …
        </text>
      ))}
      {table?.buckets.map((bucket) => (
        <Bucket key={bucket.index} {...props} bucket={bucket} />
      ))}
    </g>
  );
}

function Bucket(props: RowProps & { readonly bucket: BucketFigure }): ReactNode {
  const show = useExcerpt();
  const { figure, side, geometry, scene, bucket, onChoose } = props;
  const { index, scanned } = bucket;
  const { top, lefts, depth, entryTop } = geometry.rows[side];
  const { size } = figure.tables[side];
  const width = geometry.column;
  const emptied = side === 0 && figure.tables.length > 1 && index < figure.rehashIndex;
  const visited = scene.visits.some((at) => at.tableSize === size && at.bucket === index);
  const inBinary = figure.scan && size <= BINARY_UP_TO;
  const number = inBinary ? index.toString(2).padStart(Math.log2(size), "0") : `${index}`;

  const chips = chipsOf(figure, side, bucket, scene);
  const length = chips.length + bucket.length - bucket.chain.length;
  const shown = length > depth ? chips.slice(0, depth - 1) : chips;
  return (
    <g transform={`translate(${lefts.get(index)} 0)`}>
      <rect
        className={styles.cell}
        data-emptied={emptied}
        data-scanned={scanned}
        y={top}
        width={width}
        height={CELL}
      />
      {visited && (
        <rect className={styles.visited} x={1} y={top + 1} width={width - 2} height={CELL - 2} />
      )}
      <text className={styles.index} data-scanned={scanned} x={width / 2} y={top + CELL / 2}>
        {scanned ? fitLabel(`✓${number}`, width) : fitLabel(number, width)}
      </text>
      {shown.map(({ key, entry, state }, at) => (
        <g
          key={at}
          className={styles.chip}
          data-state={state}
          transform={`translate(0 ${entryTop(at)})`}
          onClick={entry && ((): void => onChoose(entry))}
        >
          <title>{show(key)}</title>
          <path d={`M${width / 2} ${side ? -LINK : ENTRY}v${LINK}`} />
          <rect x={2} width={width - 4} height={ENTRY} rx={3} />
          <text x={width / 2} y={ENTRY / 2}>
            {fitLabel(`${show(key)}${(state && SIGNS[state]) ?? ""}`, width - 5)}
          </text>
        </g>
      ))}
      {length > shown.length && (
        <text className={styles.index} x={width / 2} y={entryTop(shown.length) + ENTRY / 2}>
          +{length - shown.length}
        </text>
      )}
    </g>
  );
}
