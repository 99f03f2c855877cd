import { sum } from "d3-array";
import { type CSSProperties, type MouseEvent, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { SlotsView } from "../../../lab/views/slots";
import { formatCount } from "../../kit/format";
import { Cells } from "./Cells";
import { bandsOf, centreOf, CLOSEST, levelOf, percent, rowsOf, shows, slotAt } from "./geometry";
import { keysIn, ownerOf } from "./look-up";
import { tint } from "./NodeChip";
import { Skyline } from "./Skyline";
import styles from "./SlotMap.module.css";

const FEW_KEYS = 150;
/** The share of the width that a band needs to give its range. */
const RANGE_FROM = 0.24;

interface SlotMapProps {
  readonly view: SlotsView;
  readonly highestLoad: number;
  /** The slots of the keys that have been typed. */
  readonly pins: readonly number[];
  readonly onZoom: (slot: number) => void;
}

function Marker(props: {
  view: SlotsView;
  slot: number;
  kind: string;
  children?: ReactNode;
}): ReactNode {
  const { view, slot, kind, children } = props;
  if (!shows(view.window, slot)) return null;
  const { x, y } = centreOf(view.window, slot);
  return (
    <span
      className={styles.marker}
      data-marker={kind}
      data-left={x > 0.6}
      style={{ left: percent(x), top: percent(y) }}
    >
      {children && <span>{children}</span>}
    </span>
  );
}

function Numbers({ view }: { readonly view: SlotsView }): ReactNode {
  const { t } = useTranslation("slots");
  const { first, count } = view.window;
  return (
    <ol className={styles.numbers}>
      {Array.from({ length: count }, (_, at) => (
        <li key={at} title={t("map.keys", { keys: keysIn(view, first + at) })}>
          {first + at}
        </li>
      ))}
    </ol>
  );
}

function Owners({ view }: { readonly view: SlotsView }): ReactNode {
  const { t } = useTranslation("slots");
  const { window } = view;
  return bandsOf(view.owners, window).map(({ first, last }) => {
    const owner = ownerOf(view, first);
    const [left, width] = [first - window.first, last - first + 1].map((n) => n / window.count);
    const name = owner?.name ?? t("map.nobody");
    return (
      <span
        key={first}
        data-state={owner?.state}
        style={{ ...tint(view, name), left: percent(left), width: percent(width) }}
      >
        <strong>{name}</strong>
        {owner?.state === "down" ? ` ${t("down")}` : width > RANGE_FROM && ` ${first}–${last}`}
      </span>
    );
  });
}

/** A handful of keys would be lost among 16,384 cells. */
function LoneKeys({ view }: { readonly view: SlotsView }): ReactNode {
  if (sum(view.masters, ({ keys }) => keys) > FEW_KEYS) return null;
  return [...view.keys.matchAll(/[^\0]/g)].map(({ index }) => (
    <Marker key={index} view={view} slot={index} kind="key" />
  ));
}

/** Load, owners and the client's belief, one above the other on one axis of slots. */
export function SlotMap({ view, highestLoad, pins, onZoom }: SlotMapProps): ReactNode {
  const { t } = useTranslation("slots");
  const [hovered, setHovered] = useState<number>();
  const { window, owners, keys, client, migration } = view;
  const level = levelOf(window);
  const slotUnder = ({ currentTarget, clientX, clientY }: MouseEvent): number => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return slotAt(window, (clientX - left) / width, (clientY - top) / height);
  };
  const grid = { "--columns": window.columns, "--rows": rowsOf(window) } as CSSProperties;
  return (
    <div className={styles.stack} style={grid} data-level={level}>
      <Skyline view={view} highest={highestLoad} />
      <div
        role="img"
        aria-label={t("map.label", { first: window.first, last: window.first + window.count - 1 })}
        className={styles.map}
        onClick={(event) => onZoom(slotUnder(event))}
        onMouseMove={(event) => setHovered(slotUnder(event))}
        onMouseLeave={() => setHovered(undefined)}
      >
        <Cells {...window} marks={owners} keys={keys} />
        {level === 0 && <LoneKeys view={view} />}
        {level === CLOSEST && <Numbers view={view} />}
        {migration && <Marker view={view} slot={migration.slot} kind="moving" />}
        {pins.map((slot) => (
          <Marker key={slot} view={view} slot={slot} kind="pin">
            {level < CLOSEST && `${slot}`}
          </Marker>
        ))}
        {hovered !== undefined && (
          <Marker view={view} slot={hovered} kind="hover">
            {hovered} · {ownerOf(view, hovered)?.name ?? t("map.nobody")} ·{" "}
            {t("map.keys", { keys: keysIn(view, hovered) })}
          </Marker>
        )}
      </div>
      <div className={styles.owners}>
        <Owners view={view} />
      </div>
      {client && (
        <>
          <p className={styles.legend}>
            <strong>{t("map.client")}</strong>
            {client.unknown > 0 && (
              <span>{t("map.unknown", { slots: formatCount(client.unknown) })}</span>
            )}
            <span data-wrong={client.wrong > 0}>
              {t("map.wrong", { slots: formatCount(client.wrong) })}
            </span>
          </p>
          <div className={styles.belief}>
            <Cells {...window} marks={client.map} truth={owners} />
          </div>
        </>
      )}
    </div>
  );
}
