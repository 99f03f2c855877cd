import type { ReactNode } from "react";
import type { ValueWindow } from "../../../lab/views/key-value";
import { formatCount } from "../../kit/format";
import styles from "./BloomBits.module.css";
import { useKeyWords } from "./words";

/** Each sub-filter: how full it is, and its first bits. */
export function BloomBits({ value }: { readonly value: ValueWindow }): ReactNode {
  const { t } = useKeyWords();
  return value.subFilters?.map(({ ordinal, items, capacity, bits, hashes, digits }) => (
    <div key={ordinal} className={styles.subFilter} data-sub-filter>
      <small>
        {t("bloom.subFilter", {
          ordinal,
          hashes,
          items: formatCount(items),
          capacity: formatCount(capacity),
          bits: formatCount(bits),
        })}
      </small>
      <div className={styles.fill} aria-hidden>
        <span style={{ width: `${(100 * items) / capacity}%` }} />
      </div>
      <div className={styles.bits} aria-hidden>
        {Array.from(digits, (digit, at) => (
          <i key={at} data-digit={digit} />
        ))}
      </div>
      {digits.length < bits && <small>{t("bloom.first", { n: digits.length })}</small>}
    </div>
  ));
}
