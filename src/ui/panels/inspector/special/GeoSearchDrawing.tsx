import { sum } from "d3-array";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Spot } from "../../../../lab/views/inspector/geo-cells";
import type { GeoSearchFigure, SearchedCell } from "../../../../lab/views/inspector/geo-search";
import { formatCount } from "../../../kit/format";
import { useExcerpt } from "../../../kit/use-excerpt";
import { useSize } from "../../../kit/use-size";
import type { DrawingProps } from "../drawing";
import { Plate } from "../Plate";
import { usePlayback } from "../use-playback";
import styles from "./Geo.module.css";
import { useChoice } from "../use-figure";
import { formatMetres } from "./words";

const NINE = [-1, 0, 1].flatMap((east) => [-1, 0, 1].map((north): Spot => [east, north]));
const MAP = { lowest: 120, tallest: 420 };
/** Below this width the table leaves out its scores. */
const NARROW = 720;
const TABLE_WIDTHS = { whole: 470, slim: 165 };
const TABLE_ROW = 18;
const MOST_NAMED = 8;

/** The cells that a search read, on the map and as ranges of scores. */
export default function GeoSearchDrawing(props: DrawingProps<GeoSearchFigure>): ReactNode {
  const { figure, command } = props;
  const { cells, metres } = figure;
  const { t } = useTranslation("special");
  const [ref, size] = useSize();
  const read = cells.filter(({ tally }) => tally);
  const playback = usePlayback(read.length, command?.serial);
  const [clicked, choose] = useChoice<number>(props);
  const current =
    clicked ?? (playback.at < read.length && playback.at > 0 ? playback.at - 1 : undefined);
  const explained =
    current !== undefined && (clicked !== undefined || !playback.playing) && cells.at(current);
  const total = (part: "measured" | "inside"): string =>
    formatCount(sum(cells, ({ tally }) => tally?.[part]));

  const isNarrow = size.width < NARROW;
  const aspect = Math.max(metres[0] / metres[1], 0.7);
  const mapHeightIn = (across: number, down: number): number =>
    Math.max(0, Math.min(down - 2, MAP.tallest, across / aspect));
  const beside = mapHeightIn(
    size.width - TABLE_WIDTHS[isNarrow ? "slim" : "whole"],
    Math.max(size.height, MAP.lowest),
  );
  const above = mapHeightIn(size.width, size.height - TABLE_ROW * (cells.length + 1));
  const height = Math.max(beside, above);
  return (
    <Plate
      ref={ref}
      playback={playback}
      summary={t("search.summary", {
        bits: 2 * figure.steps,
        width: formatMetres(metres[0]),
        height: formatMetres(metres[1]),
      })}
      caption={
        explained
          ? t(explained.tally ? "search.cell" : "search.unread", {
              ...explained.tally,
              order: current + 1,
              prefix: prefixOf(explained, figure.steps),
            })
          : t("search.story", {
              count: read.length,
              measured: total("measured"),
              inside: total("inside"),
              members: formatCount(figure.members),
            })
      }
    >
      <div className={styles.search} data-narrow={isNarrow} data-stacked={above > beside}>
        <SearchMap
          figure={figure}
          width={height * aspect}
          height={height}
          reached={playback.at}
          current={current}
          onChoose={choose}
        />
        <table>
          <thead>
            <tr>
              {(["order", "scores", "measured", "inside"] as const).map((column) => (
                <th key={column}>{t(`search.columns.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cells.map(({ scores, tally }, at) => {
              const shown = at < playback.at ? tally : undefined;
              return (
                <tr key={at} data-current={at === current} onClick={() => choose(at)}>
                  <td>{at + 1}</td>
                  <td>
                    <code>
                      [{scores[0]}, {scores[1]})
                    </code>
                  </td>
                  <td>{shown && formatCount(shown.measured)}</td>
                  <td>{shown && <b>{formatCount(shown.inside)}</b>}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Plate>
  );
}

function prefixOf({ scores }: SearchedCell, steps: number): string {
  return scores[0]
    .toString(2)
    .padStart(52, "0")
    .slice(0, 2 * steps);
}

interface SearchMapProps {
  readonly figure: GeoSearchFigure;
  readonly width: number;
  readonly height: number;
  /** How many cells have been read. */
  readonly reached: number;
  readonly current: number | undefined;
  readonly onChoose: (cell: number) => void;
}

function SearchMap({
  figure,
  width,
  height,
  reached,
  current,
  onChoose,
}: SearchMapProps): ReactNode {
  const { t } = useTranslation("special");
  const show = useExcerpt();
  const place = ([east, north]: Spot): [number, number] => [
    ((east + 1) * width) / 3,
    ((2 - north) * height) / 3,
  ];
  const dots = figure.cells.slice(0, reached).flatMap((cell) => cell.dots);
  return (
    <svg width={width} height={height} role="img" aria-label={t("search.map")}>
      {NINE.map(([east, north]) => {
        const at = figure.cells.findIndex(
          ({ corner }) => corner[0] === east && corner[1] === north,
        );
        const state =
          at < 0 ? "skipped" : at === current ? "current" : at < reached ? "read" : "waiting";
        return (
          <g
            key={`${east} ${north}`}
            data-state={state}
            transform={`translate(${place([east, north + 1]).join(" ")})`}
            onClick={at < 0 ? undefined : (): void => onChoose(at)}
          >
            <rect
              x={1}
              y={1}
              width={Math.max(0, width / 3 - 2)}
              height={Math.max(0, height / 3 - 2)}
            />
            <text x={4} y={13}>
              {at < 0 ? t("search.skipped") : at + 1}
            </text>
          </g>
        );
      })}
      <polygon points={figure.outline.map(place).join(" ")} />
      {dots.map(({ spot, inside, member }, at) => (
        <g key={at} data-inside={inside} transform={`translate(${place(spot).join(" ")})`}>
          <circle r={2.4}>
            <title>{show(member)}</title>
          </circle>
          {dots.length <= MOST_NAMED && (
            <text y={-5} textAnchor="middle">
              {show(member)}
            </text>
          )}
        </g>
      ))}
      <path d={`M${place(figure.centre).join(" ")}m-5 0h10m-5 -5v10`} />
    </svg>
  );
}
