import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LayersView, StopView } from "../../../lab/views/layers";
import type { Journey } from "../../../lab/views/traffic-journey";
import { fixedBy, knobNamed } from "../../code/choose";
import { useFlip } from "../../code/use-flip";
import { formatDuration, formatShare } from "../../kit/format";
import { useScenarioText } from "../../kit/scenario-text";
import { useLab } from "../../session/context";
import { Copies } from "./Copies";
import styles from "./StopTable.module.css";

const NOTHING = "–";

interface StopNameProps {
  readonly stop: StopView;
  readonly side: number;
}

function StopName({ stop: { name, on }, side }: StopNameProps): ReactNode {
  const { t } = useTranslation("layers");
  const text = useScenarioText();
  const flip = useFlip();
  const info = useLab((state) => state.info);
  const setup = useLab((state) => state.setup);
  const run = info && setup && { info, setup };
  const knob = run && knobNamed(run, name);
  if (!knob) return <span className={styles.name}>{t(`stops.${name}`)}</span>;
  // Side by side, a flip would change only the side whose variant leaves the switch free.
  const fixed = run.setup.variants.map((variant) => fixedBy(variant, knob) !== undefined);
  return (
    <button
      disabled={fixed[side] && fixed.includes(false)}
      role="switch"
      aria-checked={on}
      className={styles.name}
      title={text.knob(name).about}
      onClick={() => flip(run, knob)}
    >
      {t(`stops.${name}`)}
    </button>
  );
}

interface StopTableProps {
  readonly view: LayersView;
  readonly side: number;
  readonly product: number;
  readonly journey: Journey | undefined;
  readonly onFollow: (number: number) => void;
}

function Table({
  view: { stops, price },
  side,
  product,
  journey,
  onFollow,
}: StopTableProps): ReactNode {
  const { t } = useTranslation("layers");
  const visited = stops.filter(({ name }) => journey?.legs.some(({ place }) => place === name));
  const staleCell = ({ name, ended, stale, lastStale }: StopView): ReactNode => {
    if (ended === 0) return NOTHING;
    if (stale === 0 || lastStale === undefined) return formatShare(0);
    const title = t("followStale", { layer: t(`sources.${name}`) });
    return (
      <button className={styles.stale} title={title} onClick={() => onFollow(lastStale)}>
        {formatShare(stale / ended)}
      </button>
    );
  };
  const rows: Record<"hits" | "latency" | "stale" | "copies", (stop: StopView) => ReactNode> = {
    hits: ({ name, ended, failed, reached }) =>
      reached > 0 && name !== "disk" ? formatShare((ended - failed) / reached) : NOTHING,
    latency: ({ latency }) => (latency > 0 ? formatDuration(latency, 2) : NOTHING),
    stale: staleCell,
    copies: ({ copies }) => <Copies copies={copies} price={price} />,
  };
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <td />
          {stops.map((stop) => (
            <th
              key={stop.name}
              scope="col"
              data-stop={stop.name}
              data-visited={visited.includes(stop)}
            >
              <StopName stop={stop} side={side} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(Object.keys(rows) as (keyof typeof rows)[]).map((row) => (
          <tr key={row} data-row={row}>
            <th scope="row">{t(`rows.${row}`, { product })}</th>
            {stops.map((stop) => (
              <td key={stop.name} data-stop={stop.name}>
                {stop.on && rows[row](stop)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const stamp = ({ view: { stops, price }, product, journey }: StopTableProps): string =>
  JSON.stringify([
    stops.map((stop) => ({ ...stop, lastStale: undefined })),
    [price, product, journey?.number, journey?.legs.length],
  ]);

/** A column for each stop: its switch, its figures, and its copies of the chosen product. */
export const StopTable = memo(Table, (before, after) => stamp(before) === stamp(after));
