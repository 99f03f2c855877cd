import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
} from "react";
import type { KeyRow } from "../../../lab/views/keys";
import { counted, formatBytes, formatCompact, formatCount } from "../../kit/format";
import styles from "./KeyList.module.css";
import { ROW_HEIGHT, useLongList } from "./use-long-list";
import { formatTtl, FRESH_VALUE, type KeysProps, useKeyWords } from "./words";

/** Rows are asked for in runs of this many, so that most scrolling needs no new request. */
const RUN = 16;
const COLUMNS = ["key", "type", "encoding", "length", "memory", "ttl"] as const;

export function KeyList({ view, query, ask }: KeysProps): ReactNode {
  const { t, show } = useKeyWords();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { height, visible, onScroll, reveal } = useLongList(scroller, view.matches);
  const rowAt = (row: number): KeyRow | undefined => view.rows[row - view.start];
  const selected = view.selection?.row;
  const pick = ({ name }: KeyRow): void => ask({ db: view.db, key: name, ...FRESH_VALUE });

  const start = Math.floor((visible.at(0)?.row ?? 0) / RUN) * RUN;
  const count = (Math.ceil(visible.length / RUN) + 2) * RUN;
  useEffect(() => ask({ start, count }), [ask, start, count]);

  const follow = useEffectEvent(() => {
    const browsing = scroller.current?.matches(":hover");
    if (!query.key && view.sorted && selected !== undefined && !browsing) reveal(selected);
  });
  useEffect(() => follow(), [view.selection?.name.head, query.key]);

  // The keyboard may go to a row that has not arrived, and may move on before it is selected.
  const cursor = useRef<{ row: number; picked: boolean }>(undefined);
  const settleCursor = (): void => {
    if (!cursor.current) return;
    const { row, picked } = cursor.current;
    const target = rowAt(row);
    if (!picked && target) pick(target);
    cursor.current = picked && row === selected ? undefined : { row, picked: picked || !!target };
  };
  useEffect(settleCursor);

  const onKeyDown = (event: KeyboardEvent): void => {
    const from = cursor.current?.row ?? selected ?? -1;
    const page = Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT);
    const targets: Partial<Record<string, number>> = {
      ArrowDown: from + 1,
      ArrowUp: from - 1,
      PageDown: from + page,
      PageUp: from - page,
      Home: 0,
      End: view.matches - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const row = Math.max(0, Math.min(target, view.matches - 1));
    cursor.current = { row, picked: false };
    reveal(row);
    settleCursor();
  };

  const active = visible.some(({ row }) => row === selected && rowAt(row));
  return (
    <div className={styles.table}>
      <div className={styles.header} aria-hidden>
        {COLUMNS.map((column) => (
          <span key={column}>{t(`columns.${column}`)}</span>
        ))}
      </div>
      <div
        ref={scroller}
        className={styles.scroller}
        role="listbox"
        tabIndex={0}
        aria-label={t("panels.keys", { ns: "shell" })}
        aria-activedescendant={active ? `${id}-${selected}` : undefined}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
      >
        <div style={{ height }} />
        {visible.map(({ row, top }) => {
          const key = rowAt(row);
          if (!key) return null;
          const { ttlMs } = key;
          return (
            <div
              key={row}
              id={`${id}-${row}`}
              role="option"
              aria-selected={row === selected}
              aria-posinset={row + 1}
              aria-setsize={view.matches}
              className={styles.row}
              style={{ top, height: ROW_HEIGHT }}
              data-changed={key.changed || undefined}
              data-expired={(ttlMs ?? 0) < 0 || undefined}
              onClick={() => {
                cursor.current = undefined;
                pick(key);
              }}
            >
              <code>{show(key.name)}</code>
              <span>{key.type === "MBbloom--" ? "bloom" : key.type}</span>
              <span>{key.encoding}</span>
              <span>{formatCompact(key.length)}</span>
              <span>{formatBytes(key.memory)}</span>
              <span>{ttlMs !== undefined && (ttlMs < 0 ? t("expired") : formatTtl(ttlMs))}</span>
            </div>
          );
        })}
      </div>
      <p className={styles.footer}>
        {view.removed.map(({ name, expired }, at) => (
          <span key={at} className={styles.removed}>
            <del>{show(name)}</del> {t(expired ? "expired" : "removed")}
          </span>
        ))}
        <span>
          {t(query.search === "" ? "keyCount" : "search.matches", counted(view.matches))}
          {view.progress < 1
            ? t("order.reading", { percent: formatCount(Math.floor(view.progress * 100)) })
            : view.matches > 1 && t(view.sorted ? "order.sorted" : "order.hashed")}
        </span>
      </p>
    </div>
  );
}
