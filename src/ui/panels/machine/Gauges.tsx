import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MachineView } from "../../../lab/views/machine";
import { formatBytes, formatCount } from "../../kit/format";
import styles from "./Gauges.module.css";

const GAUGES = ["ram", "swap", "fork", "files"] as const;
export type GaugeName = (typeof GAUGES)[number];

type PieceName =
  "system" | "redis" | "copied" | "cache" | "swapped" | "child" | "reserved" | "clients";

interface Gauge {
  readonly capacity: number;
  /** What the whole width stands for. */
  readonly scale: number;
  readonly pieces: readonly (readonly [PieceName, number])[];
  readonly figure: string;
  readonly setting: string;
  readonly note?: string;
  readonly alarm: boolean;
}

function useGauges(view: MachineView): Record<GaugeName, Gauge> {
  const { t } = useTranslation("machine");
  const { spec, system, own, swapped, copied, cache, files, forkAllowance, condition } = view;
  const scale = Math.max(spec.ram + spec.swap, own);
  const fits = forkAllowance === undefined || own <= forkAllowance;

  return {
    ram: {
      ...{
        scale,
        capacity: spec.ram,
        figure: formatBytes(spec.ram),
        alarm: condition === "outgrown",
      },
      pieces: [
        ["system", system],
        ["redis", own - swapped],
        ["copied", copied],
        ["cache", cache],
      ],
      setting: `maxmemory ${view.maxmemory ? formatBytes(view.maxmemory) : 0}`,
    },
    swap: {
      ...{ scale, capacity: spec.swap, figure: formatBytes(spec.swap), alarm: swapped > 0 },
      pieces: [["swapped", swapped]],
      setting: `vm.swappiness ${spec.swappiness}`,
      note: view.majorFaults > 0 ? t("faults", { n: formatCount(view.majorFaults) }) : undefined,
    },
    fork: {
      ...{ scale, capacity: forkAllowance ?? scale, alarm: condition === "forkRefused" },
      pieces: [["child", own]],
      figure:
        forkAllowance === undefined
          ? t("anySize")
          : t("upTo", { size: formatBytes(forkAllowance) }),
      setting: `vm.overcommit_memory ${spec.overcommit}`,
      note: t(fits ? "wouldFork" : "wouldRefuse"),
    },
    files: {
      scale: spec.openFiles,
      capacity: spec.openFiles,
      pieces: [
        ["reserved", files.reserved],
        ["clients", files.clients],
      ],
      figure: `ulimit -n ${spec.openFiles}`,
      setting: `maxclients ${files.maxclients}`,
      note: files.refused > 0 ? t("refused", { n: formatCount(files.refused) }) : undefined,
      alarm: condition === "clientsFull",
    },
  };
}

interface GaugesProps {
  readonly view: MachineView;
  readonly chosen: GaugeName | undefined;
  readonly onChoose: (name: GaugeName | undefined) => void;
}

/** The three bars of memory share one scale. The frame is what there is, and the fill what is taken. */
export function Gauges({ view, chosen, onChoose }: GaugesProps): ReactNode {
  const { t } = useTranslation("machine");
  const gauges = useGauges(view);
  return (
    <div className={styles.gauges}>
      {GAUGES.map((name) => {
        const { capacity, scale, pieces, figure, setting, note, alarm } = gauges[name];
        const width = (amount: number): string => `${((100 * amount) / scale).toFixed(1)}%`;
        const format = name === "files" ? formatCount : formatBytes;
        const shown = pieces.filter(([, amount]) => amount > 0);
        const labelOf = ([piece, amount]: (typeof pieces)[number]): string =>
          `${t(`pieces.${piece}`)} ${format(amount)}`;
        const taken = shown.reduce((sum, [, amount]) => sum + amount, 0);
        const isSparse = taken < scale / 3;
        // A label would cross the end of a short frame, so it goes after it.
        const gap = capacity < scale / 3 ? Math.max(0, capacity - taken) : 0;
        return (
          <button
            key={name}
            className={styles.gauge}
            data-gauge={name}
            data-alarm={alarm}
            aria-pressed={name === chosen}
            onClick={() => onChoose(name === chosen ? undefined : name)}
          >
            <span className={styles.head}>
              <b>{t(`gauges.${name}.title`)}</b>
              <span>{figure}</span>
              {note && <em>{note}</em>}
              <code>{setting}</code>
            </span>
            <span className={styles.bar}>
              {shown.map((piece) => (
                <span key={piece[0]} data-piece={piece[0]} style={{ width: width(piece[1]) }}>
                  {!isSparse && <span>{labelOf(piece)}</span>}
                </span>
              ))}
              {isSparse && (
                <small style={{ paddingLeft: width(gap) }}>{shown.map(labelOf).join(" · ")}</small>
              )}
              <i style={{ width: width(capacity) }} />
            </span>
          </button>
        );
      })}
    </div>
  );
}
