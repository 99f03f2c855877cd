import { minIndex } from "d3-array";
import type { MouseEvent, ReactNode } from "react";
import type { Dot } from "../../../lab/views/traffic-flow";
import styles from "./FlowFigure.module.css";
import { type Layout, placeOf } from "./geometry";

/** Each look has a shape of its own, drawn from its centre. */
const SHAPES: Readonly<Record<Dot["look"], string>> = {
  request: "h0",
  good: "h0",
  bot: "m0-3.4l3.4 6h-6.8z",
  default: "m-2.5-2.5h5v5h-5z",
  bad: "m-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2",
};

interface DotsProps {
  readonly dots: readonly Dot[];
  readonly layout: Layout;
  readonly onFollow: (number: number) => void;
}

/** One path for all the dots of a kind, so that a frame changes few elements. A click follows one. */
export function Dots({ dots, layout, onFollow }: DotsProps): ReactNode {
  const places = dots.map((dot) => placeOf(dot, layout));
  const paths = new Map<string, string>();
  for (const [at, { link, look }] of dots.entries()) {
    const [x, y] = places[at];
    const kind = `${link} ${look}`;
    paths.set(kind, `${paths.get(kind) ?? ""}M${x.toFixed(1)} ${y.toFixed(1)}${SHAPES[look]}`);
  }
  const followNearest = ({ currentTarget, clientX, clientY }: MouseEvent<SVGGElement>): void => {
    const at = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    const nearest = minIndex(places, ([x, y]) => Math.hypot(x - at.x, y - at.y));
    if (nearest >= 0) onFollow(dots[nearest].number);
  };
  return (
    <g className={styles.dots} onClick={followNearest}>
      {Object.entries(layout.lanes).map(([link, { x1, x2, y, spread }]) => (
        <rect
          key={link}
          x={Math.min(x1, x2)}
          y={y - spread - 4}
          width={Math.abs(x2 - x1)}
          height={2 * spread + 8}
        />
      ))}
      {Array.from(paths, ([kind, path]) => (
        <path key={kind} d={path} data-kind={kind} />
      ))}
    </g>
  );
}
