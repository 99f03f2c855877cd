import type { ReactNode } from "react";
import { KeyList } from "./KeyList";
import styles from "./Keyspace.module.css";
import { SearchBar } from "./SearchBar";
import { SelectedKey } from "./SelectedKey";
import type { KeysProps } from "./words";

export default function KeyBrowser({ view, query, ask }: KeysProps): ReactNode {
  return (
    <div className={styles.keyspace}>
      <div className={styles.browser}>
        <SearchBar view={view} query={query} ask={ask} />
        <KeyList key={`${view.db} ${query.search}`} view={view} query={query} ask={ask} />
      </div>
      <SelectedKey view={view} query={query} ask={ask} />
    </div>
  );
}
