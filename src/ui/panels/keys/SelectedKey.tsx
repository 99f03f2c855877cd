import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../kit/Button";
import { counted, formatBytes } from "../../kit/format";
import { Pager } from "../../kit/Pager";
import { Segments } from "../../kit/Segments";
import { Toggle } from "../../kit/Toggle";
import { usePlace } from "../../shell/routing/place-context";
import { toAddress } from "../inspector/address";
import styles from "./SelectedKey.module.css";
import { ValueDrawing } from "./ValueDrawing";
import { formatTtl, FRESH_VALUE, type KeysProps, useKeyWords } from "./words";

export function SelectedKey({ view: { selection, db, news }, query, ask }: KeysProps): ReactNode {
  const { t, show } = useKeyWords();
  const { go } = usePlace();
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
        {selection && (
          <Button
            small
            onClick={() => go({ panel: "inspector", key: toAddress(selection.name, db) })}
          >
            {t("inspect")}
          </Button>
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
            <Pager
              start={stored.value.start}
              size={stored.value.pageSize}
              total={stored.value.reachable}
              onTurn={(valueStart) => ask({ ...pin, valueStart })}
            />
          )}
        </>
      ) : (
        <p className={styles.absent}>{t(selection ? "gone" : "nothingSelected")}</p>
      )}
    </section>
  );
}
