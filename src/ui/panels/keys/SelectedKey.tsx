import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { ValueWindow } from "../../../lab/views/key-value";
import { Button } from "../../kit/Button";
import { formatBytes, formatCount } from "../../kit/format";
import { Segments } from "../../kit/Segments";
import { Toggle } from "../../kit/Toggle";
import styles from "./SelectedKey.module.css";
import { ValueDrawing } from "./ValueDrawing";
import { counted, formatTtl, FRESH_VALUE, type KeysProps, useKeyWords } from "./words";

interface PagerProps {
  readonly value: ValueWindow;
  readonly onTurn: (start: number) => void;
}

function Pager({ value: { start, pageSize, reachable }, onTurn }: PagerProps): ReactNode {
  const { t } = useKeyWords();
  const end = Math.min(start + pageSize, reachable);
  const range = t("pager.range", { from: formatCount(start), to: formatCount(end - 1) });
  return (
    <div className={styles.pager}>
      <Button
        small
        tone="quiet"
        aria-label={t("pager.previous")}
        disabled={start === 0}
        onClick={() => onTurn(start - pageSize)}
      >
        <ChevronLeft size={14} />
      </Button>
      <input
        type="range"
        aria-label={t("pager.position")}
        aria-valuetext={range}
        // Without it, steps count from the last key's position.
        min={0}
        max={reachable - 1}
        step={pageSize}
        value={start}
        onChange={({ target }) => onTurn(target.valueAsNumber)}
      />
      <Button
        small
        tone="quiet"
        aria-label={t("pager.next")}
        disabled={end === reachable}
        onClick={() => onTurn(end)}
      >
        <ChevronRight size={14} />
      </Button>
      <span>{range}</span>
    </div>
  );
}

export function SelectedKey({ view: { selection, db, news }, query, ask }: KeysProps): ReactNode {
  const { t, show } = useKeyWords();
  const drawing = useRef<HTMLDivElement>(null);
  const stored = selection?.stored;
  const choice = stored?.value.choice;
  const shown = JSON.stringify([
    selection?.name,
    choice,
    stored?.value.start,
    stored?.changed && news,
  ]);
  useEffect(() => {
    const area = drawing.current;
    const changed = area?.querySelector("[data-changed]")?.getBoundingClientRect();
    if (!area) return;
    const { top, height } = area.getBoundingClientRect();
    const bottom = changed ? changed.bottom - top + area.scrollTop : 0;
    area.scrollTop = bottom > height ? bottom - height / 2 : 0;
  }, [shown]);

  const following = query.key === undefined && query.db === undefined;
  const pin = { db, key: selection?.name };
  const release = { db: undefined, key: undefined, ...FRESH_VALUE };
  return (
    <section className={styles.selected} data-value>
      <header>
        <h3>{selection && show(selection.name)}</h3>
        {choice && (
          <Segments
            label={t("readings.label")}
            choices={choice.readings}
            chosen={choice.chosen}
            nameOf={(reading) => t(`readings.${reading}`)}
            onChoose={(reading) => ask({ ...pin, ...FRESH_VALUE, reading })}
          />
        )}
        <Toggle on={following} onChange={(on) => ask(on ? release : pin)} title={t("followHint")}>
          {t("follow")}
        </Toggle>
      </header>
      {stored ? (
        <>
          <p className={styles.facts}>
            <b>{t(`types.${stored.type}`)}</b>
            <code>{stored.encoding}</code>
            <span>{t(`sizes.${stored.type}`, counted(stored.length))}</span>
            <span>{t("memory", { size: formatBytes(stored.memory) })}</span>
            {stored.ttlMs !== undefined && (
              <span className={styles.ttl}>
                {stored.ttlMs < 0 ? t("stale") : t("expiresIn", { time: formatTtl(stored.ttlMs) })}
              </span>
            )}
          </p>
          <div
            ref={drawing}
            className={styles.drawing}
            role="group"
            aria-label={t("empty.value")}
            tabIndex={0}
          >
            <ValueDrawing row={stored} value={stored.value} />
          </div>
          {stored.value.reachable > stored.value.pageSize && (
            <Pager value={stored.value} onTurn={(valueStart) => ask({ ...pin, valueStart })} />
          )}
        </>
      ) : (
        <p className={styles.absent}>{t(selection ? "gone" : "nothingSelected")}</p>
      )}
    </section>
  );
}
