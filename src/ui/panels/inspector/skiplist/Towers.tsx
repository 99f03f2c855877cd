import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SkiplistFigure } from "../../../../lab/views/inspector/skiplist";
import { formatCompact } from "../../../kit/format";
import { textWidth } from "../../../kit/text-width";
import { useExcerpt } from "../../../kit/use-excerpt";
import { Arrow } from "../Arrow";
import { fitLabel } from "../fit-label";
import { type Column, type Geometry, LINE } from "./geometry";
import type { TowerState } from "./scene";
import styles from "./Skiplist.module.css";

/** On lower levels than this, only the search's own spans are written. */
const ROOM_FOR_SPANS = 14;

interface TowersProps {
  readonly figure: SkiplistFigure;
  readonly geometry: Geometry;
  readonly stateOf: (place: number) => TowerState | undefined;
  readonly onChoose: (place: number) => void;
}

/** The list at rest: its levels, towers, pointers and spans. */
export function Towers({ figure, geometry, stateOf, onChoose }: TowersProps): ReactNode {
  const { t } = useTranslation("skiplist");
  const { columns, gaps, ground, end, yOf, levelHeight } = geometry;
  const levels = figure.towers[0].spans.length;
  return (
    <>
      {figure.towers[0].spans.map((_, level) => (
        <text key={level} className={styles.margin} y={yOf(level)}>
          L{level + 1}
        </text>
      ))}
      {(["member", "score", "rank"] as const).map((row, at) => (
        <text
          key={row}
          className={styles.legend}
          x={columns[0].x + geometry.towerWidth / 2}
          y={ground + (at + 0.6) * LINE + (at >> 1) * 3}
        >
          {t(`rows.${row}`)}
        </text>
      ))}
      <path className={styles.end} d={`M${end} ${ground}v${-levels * levelHeight}`} />
      <text className={styles.margin} x={end + 4} y={yOf((levels - 1) / 2)}>
        NULL
      </text>
      {gaps.map(({ place, count, x }) => (
        <g key={place} className={styles.gap}>
          <title>{t("leftOut", { n: count })}</title>
          <text x={x} y={yOf(0)}>
            ⋯
          </text>
          <text x={x} y={ground + LINE * 0.6}>
            ⋯
          </text>
          {geometry.pitch > 48 && (
            <text x={x} y={ground + LINE * 1.6}>
              {formatCompact(Number(count.toPrecision(count < 1000 ? 3 : 2)))}
            </text>
          )}
        </g>
      ))}
      {columns.map((column) => (
        <Pointers
          key={column.tower.place}
          column={column}
          geometry={geometry}
          strides={figure.strides}
        />
      ))}
      {columns.map((column) => {
        const { place } = column.tower;
        return (
          <g
            key={place}
            className={styles.tower}
            data-place={place}
            data-state={stateOf(place)}
            transform={`translate(${column.x} 0)`}
            onClick={() => onChoose(place)}
          >
            <Tower column={column} geometry={geometry} />
          </g>
        );
      })}
    </>
  );
}

interface ColumnProps {
  readonly column: Column;
  readonly geometry: Geometry;
}

function Tower({ column: { tower }, geometry }: ColumnProps): ReactNode {
  const show = useExcerpt();
  const { towerWidth, nodeWidth, levelHeight, ground, pitch } = geometry;
  const rank = `${tower.place - 1}`;
  return (
    <>
      {tower.spans.map((_, level) => (
        <rect
          key={level}
          x={-towerWidth / 2}
          y={ground - (level + 1) * levelHeight}
          width={towerWidth}
          height={levelHeight}
        />
      ))}
      {tower.place > 0 && (
        <>
          <title>{show(tower.member)}</title>
          <rect
            className={styles.node}
            x={-nodeWidth / 2}
            y={ground}
            width={nodeWidth}
            height={2 * LINE + 2}
            rx={3}
          />
          <text y={ground + LINE * 0.6}>{fitLabel(show(tower.member), nodeWidth)}</text>
          <text y={ground + LINE * 1.6}>{fitLabel(tower.score, nodeWidth)}</text>
          <text className={styles.rank} y={ground + LINE * 2.6 + 3}>
            {fitLabel(rank, pitch)}
          </text>
        </>
      )}
    </>
  );
}

function Pointers(props: ColumnProps & Pick<SkiplistFigure, "strides">): ReactNode {
  const {
    column: { tower, x },
    geometry,
    strides,
  } = props;
  const { towerWidth, nodeWidth, pitch, levelHeight, ground, end, xOf, yOf, shows } = geometry;
  const start = x + towerWidth / 2;
  const backY = ground + LINE + 1;
  return (
    <g className={styles.pointers}>
      {tower.spans.map((span, level) => {
        const y = yOf(level);
        if (span === null)
          return <Arrow key={level} className={styles.faint} from={[start, y]} to={[end, y]} />;
        const tip = xOf(tower.place + span) - towerWidth / 2;
        const lands = shows(tower.place + span);
        // The search writes the spans of its own way, and a count of hops under them.
        const taken = strides.some(
          (by) =>
            (by.level === level || (by.moves > 1 && by.level === level + 1)) &&
            by.from <= tower.place &&
            tower.place < by.place,
        );
        const hasRoom = levelHeight >= ROOM_FOR_SPANS && tip - start > textWidth(`${span}`, 10);
        return (
          <g key={level}>
            <Arrow className={lands ? undefined : styles.faint} from={[start, y]} to={[tip, y]} />
            {hasRoom && !taken && (lands || level > 0) && (
              <text x={(start + tip) / 2 - 2} y={y - 6}>
                {span}
              </text>
            )}
          </g>
        );
      })}
      {tower.place > 1 && shows(tower.place - 1) && (
        <Arrow head={4} from={[x - nodeWidth / 2, backY]} to={[x - pitch + nodeWidth / 2, backY]} />
      )}
    </g>
  );
}
