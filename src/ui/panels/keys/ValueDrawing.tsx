import type { ReactNode } from "react";
import type { ReadWindow } from "../../../lab/views/key-reading";
import type { KeyRow } from "../../../lab/views/keys";
import { counted, formatBytes, formatCount } from "../../kit/format";
import { BitmapBits } from "./BitmapBits";
import { BloomBits } from "./BloomBits";
import { GeoMap } from "./GeoMap";
import { HyperLogLogRegisters } from "./HyperLogLogRegisters";
import { ScoreBars } from "./ScoreBars";
import { StreamEntries } from "./StreamEntries";
import { StringBytes } from "./StringBytes";
import styles from "./ValueDrawing.module.css";
import { useKeyWords } from "./words";

interface DrawingProps {
  readonly row: KeyRow;
  readonly value: ReadWindow;
}

function ListChain({ row, value: { nodes, elements, start } }: DrawingProps): ReactNode {
  const { t, show } = useKeyWords();
  const endName = (index: number): string =>
    [index === 0 && t("list.head"), index === row.length - 1 && t("list.tail")]
      .filter(Boolean)
      .join(", ");
  return (
    <div className={styles.chain}>
      {nodes?.shown.map(({ ordinal, first, entries, bytes }) => {
        const from = Math.max(first, start);
        return (
          <div key={ordinal} className={styles.node} data-linked={ordinal > 1 || undefined}>
            <small>
              {t("list.node", { ordinal: formatCount(ordinal), of: formatCount(nodes.count) })}
              {" · "}
              {t("sizes.list", counted(entries))} · {formatBytes(bytes)}
            </small>
            <ol>
              {elements
                .slice(from - start, first + entries - start)
                .map(({ text, changed }, at) => (
                  <li key={at}>
                    <code className={styles.cell} data-changed={changed || undefined}>
                      {show(text)}
                    </code>
                    <small>
                      {from + at} <b>{endName(from + at)}</b>
                    </small>
                  </li>
                ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}

function HashFields({ value }: DrawingProps): ReactNode {
  const { t, show } = useKeyWords();
  return (
    <div className={styles.fields}>
      <small>{t("hash.field")}</small>
      <span />
      <small>{t("hash.value")}</small>
      {value.elements.map(({ text, detail, changed }, at) => (
        <div key={at}>
          <code className={`${styles.cell} ${styles.field}`}>{show(text)}</code>
          <span aria-hidden>→</span>
          <code className={styles.cell} data-changed={changed || undefined}>
            {detail && show(detail)}
          </code>
        </div>
      ))}
    </div>
  );
}

function SetMembers({ value }: DrawingProps): ReactNode {
  const { show } = useKeyWords();
  return (
    <ul className={styles.members}>
      {value.elements.map(({ text, changed }, at) => (
        <li key={at} className={styles.cell} data-changed={changed || undefined}>
          {show(text)}
        </li>
      ))}
    </ul>
  );
}

const DRAWINGS: Record<KeyRow["type"], (props: DrawingProps) => ReactNode> = {
  string: StringBytes,
  list: ListChain,
  hash: HashFields,
  set: SetMembers,
  zset: ScoreBars,
  stream: StreamEntries,
  "MBbloom--": BloomBits,
};

function Figure({ row, value }: DrawingProps): ReactNode {
  const { figure } = value;
  if (figure?.kind === "bitmap") return <BitmapBits figure={figure} value={value} />;
  if (figure?.kind === "hyperLogLog") return <HyperLogLogRegisters figure={figure} value={value} />;
  if (figure?.kind === "geo") return <GeoMap figure={figure} value={value} />;
  const Drawing = DRAWINGS[row.type];
  return <Drawing row={row} value={value} />;
}

/** A page of a value, drawn as its type or as what it is used for. */
export function ValueDrawing({ row, value }: DrawingProps): ReactNode {
  const { t, show } = useKeyWords();
  return (
    <>
      <Figure row={row} value={value} />
      {value.removed.length > 0 && (
        <p className={styles.note}>
          {t("justRemoved")}
          {value.removed.map((text, at) => (
            <del key={at} className={styles.cell}>
              {show(text)}
            </del>
          ))}
        </p>
      )}
      {row.encoding === "intset" && <p className={styles.note}>{t("order.intset")}</p>}
      {value.sorted !== undefined && (
        <p className={styles.note}>{t(value.sorted ? "order.tableSorted" : "order.tableHashed")}</p>
      )}
    </>
  );
}
