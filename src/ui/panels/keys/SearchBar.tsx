import { type ReactNode, useState } from "react";
import { toBytes, toText } from "../../../common/bytes";
import { formatCount } from "../../kit/format";
import styles from "./Keyspace.module.css";
import { SearchInput } from "./SearchInput";
import { FRESH_VALUE, type KeysProps, useKeyWords } from "./words";

/** Empty databases past these are not offered: a server may be set up with thousands. */
const ALWAYS_OFFERED = 16;

export function SearchBar({ view, query, ask }: KeysProps): ReactNode {
  const { t } = useKeyWords();
  const [text, setText] = useState(() => toText(query.search));
  return (
    <div className={styles.search}>
      <SearchInput
        text={text}
        onText={(value) => {
          setText(value);
          ask({ search: toBytes(value.trim()), start: 0 });
        }}
      />
      <select
        aria-label={t("database")}
        value={view.db}
        onChange={({ target: { value } }) =>
          ask({ db: Number(value), start: 0, key: undefined, ...FRESH_VALUE })
        }
      >
        {view.sizes.map(
          (size, db) =>
            (db < ALWAYS_OFFERED || size > 0 || db === view.db) && (
              <option key={db} value={db}>
                db {db} ({formatCount(size)})
              </option>
            ),
        )}
      </select>
    </div>
  );
}
