import type { ReactNode } from "react";
import type { GeoFigure } from "../../../lab/views/key-geo";
import { useSize } from "../../kit/use-size";
import styles from "./GeoMap.module.css";
import { fitMap, placeLabels } from "./map-layout";
import { type FigureProps, useKeyWords } from "./words";

const AXIS_HEIGHT = 18;
const HALF_TICK_WIDTH = 18;
const NAME_LENGTH = 16;
const LETTER_WIDTH = 7.3;
const TICK_SPACING = { x: 70, y: 50 };

/** Those of CJK scripts take two columns. */
function widthOf(name: string): number {
  return LETTER_WIDTH * name.replace(/[^\0-\u10ff]/gu, "  ").length;
}

function Chart({ figure: { places, others }, value }: FigureProps<GeoFigure>): ReactNode {
  const { t, show } = useKeyWords();
  const [ref, { width, height }] = useSize();
  const frame = { left: 1, right: width - 1, top: 1, bottom: height - AXIS_HEIGHT };
  const { x, y } = fitMap([...places, ...others], frame);
  const dots = places
    .map(({ longitude, latitude }, at) => {
      const { text, changed } = value.elements[at];
      const letters = Array.from(show(text));
      const name = letters.slice(0, NAME_LENGTH).join("") + (letters.at(NAME_LENGTH) ? "…" : "");
      return { x: x(longitude), y: y(latitude), name, width: widthOf(name), changed };
    })
    .sort((a, b) => Number(b.changed) - Number(a.changed));
  const labels = placeLabels(dots, frame);
  const meridians = x.ticks(width / TICK_SPACING.x).filter((tick) => Math.abs(tick) <= 180);
  const parallels = y.ticks(height / TICK_SPACING.y).filter((tick) => Math.abs(tick) <= 90);
  return (
    <div ref={ref} className={styles.map}>
      {width > 0 && (
        <svg width={width} height={height} role="img" aria-label={t("geo.map")}>
          <rect
            x={frame.left}
            y={frame.top}
            width={frame.right - frame.left}
            height={frame.bottom - frame.top}
          />
          {meridians.map((tick) => (
            <g key={tick} transform={`translate(${x(tick)})`}>
              <line y1={frame.top} y2={frame.bottom} />
              <text y={height - 4} textAnchor="middle">
                {Math.min(x(tick), width - x(tick)) > HALF_TICK_WIDTH && `${tick}°`}
              </text>
            </g>
          ))}
          {parallels.map((tick) => (
            <g key={tick} transform={`translate(0 ${y(tick)})`}>
              <line x1={frame.left} x2={frame.right} />
              <text x={frame.left + 3} dy={y(tick) < 14 ? "1.1em" : "-0.3em"}>
                {tick}°
              </text>
            </g>
          ))}
          {others.map(({ longitude, latitude }, at) => (
            <circle key={at} className={styles.other} cx={x(longitude)} cy={y(latitude)} r={1.6} />
          ))}
          {dots
            .map((dot, at) => (
              <g key={at} className={styles.place} data-changed={dot.changed || undefined}>
                <circle cx={dot.x} cy={dot.y} r={dot.changed ? 5 : 3.5} />
                {labels[at] && (
                  <text x={labels[at].x} y={labels[at].y} dy="0.35em">
                    {dot.name}
                  </text>
                )}
              </g>
            ))
            .reverse()}
        </svg>
      )}
    </div>
  );
}

/** The page's places on a map and in a table, among a sample of the rest. */
export function GeoMap({ figure, value }: FigureProps<GeoFigure>): ReactNode {
  const { t, show } = useKeyWords();
  return (
    <div className={styles.geo}>
      <Chart figure={figure} value={value} />
      <div className={styles.list} role="group" aria-label={t("geo.table")} tabIndex={0}>
        {figure.others.length > 0 && <p className={styles.note}>{t("geo.others")}</p>}
        <table className={styles.places}>
          <thead>
            <tr>
              <th>{t("zset.member")}</th>
              <th>{t("geo.longitude")}</th>
              <th>{t("geo.latitude")}</th>
            </tr>
          </thead>
          <tbody>
            {value.elements.map(({ text, detail, changed }, at) => (
              <tr
                key={at}
                title={detail && `${t("zset.score")} ${detail.head}`}
                data-changed={changed || undefined}
              >
                <td>{show(text)}</td>
                <td>{figure.places[at].longitude.toFixed(3)}</td>
                <td>{figure.places[at].latitude.toFixed(3)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
