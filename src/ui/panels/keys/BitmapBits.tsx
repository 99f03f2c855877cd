import type { ReactNode } from "react";
import type { BitmapFigure } from "../../../lab/views/key-bitmap";
import { formatCount } from "../../kit/format";
import styles from "./Figures.module.css";
import { type FigureProps, useKeyWords } from "./words";

/** Each byte as its eight bits, under the offset of the first. */
export function BitmapBits({ figure, value }: FigureProps<BitmapFigure>): ReactNode {
  const { t } = useKeyWords();
  const { bytes, ones, written } = figure;
  return (
    <>
      {ones !== undefined && (
        <p className={styles.headline}>
          <b>{formatCount(ones)}</b>
          {t("bitmap.ones", { count: ones, of: formatCount(value.reachable) })}
        </p>
      )}
      <ol className={styles.groups}>
        {bytes.map((byte, at) => {
          const first = value.start + 8 * at;
          return (
            <li key={at}>
              <small>
                {t("bitmap.offset", { offset: formatCount(first) })}
                <code>0x{byte.toString(16).padStart(2, "0")}</code>
              </small>
              {Array.from(byte.toString(2).padStart(8, "0"), (bit, place) => {
                const offset = first + place;
                const changed = written.some(([from, to]) => offset >= from && offset < to);
                return (
                  <code
                    key={place}
                    title={t("bitmap.offset", { offset })}
                    data-set={bit === "1" || undefined}
                    data-changed={changed || undefined}
                  >
                    {bit}
                  </code>
                );
              })}
            </li>
          );
        })}
      </ol>
    </>
  );
}
