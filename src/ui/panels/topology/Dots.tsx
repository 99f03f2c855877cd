import { minIndex } from "d3-array";
import type { PointerEvent, ReactNode } from "react";
import type { TopologyView } from "../../../lab/views/topology";
import type { Dot } from "../../../lab/views/topology-messages";
import { separates } from "../../../common/sides";
import type { Size } from "../../kit/use-size";
import styles from "./Figure.module.css";
import { between, lane, type Layout, type Point, type Spot } from "./layout";
import { Pill, pillWidth } from "./Pill";
import { findBarrier } from "./territory";

/** Each direction keeps to its right. */
const ASIDE = 4.5;
const QUEUE_GAP = 6;
/** How near a click must come to a dot. */
const REACH = 18;
const MAX_PILLS = { inAll: 10, alike: 3 };

interface DotsProps {
  readonly view: TopologyView;
  readonly layout: Layout;
  readonly area: Size;
  readonly chosen: number | undefined;
  readonly onOpen: (id: number) => void;
}

type Placed = Point & { readonly dot: Dot };

/** One path for all the dots of a kind, so that a frame changes few elements. */
export function Dots({ view, layout, area, chosen, onOpen }: DotsProps): ReactNode {
  const placed = place(view, layout);
  const paths = new Map<string, string>();
  const named: Placed[] = [];
  for (const each of placed) {
    const { dot, x, y } = each;
    const kind = `${toneOf(dot)} ${dot.fate === "stalled" ? "stalled" : "moving"}`;
    paths.set(kind, `${paths.get(kind) ?? ""}M${x.toFixed(1)} ${y.toFixed(1)}h0`);
    if (deservesName(each, named, layout)) named.push(each);
  }
  // On the press, since a dot has moved on by the time of the release.
  const openNearest = ({ currentTarget, clientX, clientY }: PointerEvent<SVGGElement>): void => {
    const at = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    const distance = ({ x, y }: Placed): number => Math.hypot(x - at.x, y - at.y);
    const pill = named.find(
      ({ x, y, dot }) => Math.abs(y - at.y) < 9 && 2 * Math.abs(x - at.x) < pillWidth(dot.text),
    );
    const nearest = placed.at(minIndex(placed, distance));
    const hit = pill ?? (nearest && distance(nearest) <= REACH ? nearest : undefined);
    if (hit) onOpen(hit.dot.id);
  };
  const marked = placed.find(({ dot }) => dot.id === chosen);
  return (
    <g className={styles.dots} data-crowded={layout.size > 14} onPointerDown={openNearest}>
      <rect width={area.width} height={area.height} />
      {marked && <circle cx={marked.x} cy={marked.y} r={9} />}
      {Array.from(paths, ([kind, path]) => (
        <path
          key={kind}
          d={path}
          data-tone={kind.split(" ")[0]}
          data-stalled={kind.endsWith("stalled")}
        />
      ))}
      {named.map(({ dot, x, y }) => {
        const at = { x: Math.min(x, area.width - pillWidth(dot.text) / 2), y };
        return <Pill key={dot.id} at={at} text={dot.text} tone={toneOf(dot)} />;
      })}
    </g>
  );
}

function deservesName({ dot, x, y }: Placed, named: readonly Placed[], layout: Layout): boolean {
  if (!dot.notable || dot.fate === "stalled") return false;
  const hides = (spot: Spot): boolean =>
    2 * Math.abs(spot.y - y) < spot.height + 8 &&
    2 * Math.abs(spot.x - x) < spot.width + pillWidth(dot.text) - 10;
  if ([...layout.values()].some(hides)) return false;
  const alike = named.filter((other) => other.dot.text === dot.text);
  const repeats = alike.some((other) => other.dot.from === dot.from && other.dot.to === dot.to);
  const crowds = named.some(
    (other) =>
      Math.abs(other.y - y) < 15 &&
      2 * Math.abs(other.x - x) < pillWidth(dot.text) + pillWidth(other.dot.text),
  );
  return !repeats && !crowds && named.length < MAX_PILLS.inAll && alike.length < MAX_PILLS.alike;
}

export function toneOf({ error, purpose }: Pick<Dot, "error" | "purpose">): string {
  return error ? "danger" : purpose;
}

/** What cannot pass queues up before the crack, or before a machine that does not answer. */
function place({ dots, standing }: TopologyView, layout: Layout): Placed[] {
  const cuts = standing.flatMap(({ fault }) => (fault.kind === "partition" ? fault : []));
  const queues = new Map<string, number>();
  return dots.flatMap((dot) => {
    const [from, to] = [layout.get(dot.from), layout.get(dot.to)];
    if (!from || !to) return [];
    const way = lane(from, to, ASIDE);
    if (dot.fate !== "stalled") return { ...between(...way, dot.at), dot };
    const key = `${dot.from} ${dot.to}`;
    const isClosed = (name: string): boolean => cuts.some((cut) => separates(cut, dot.from, name));
    const length = Math.hypot(way[1].x - way[0].x, way[1].y - way[0].y) || 1;
    const ahead = queues.get(key) ?? (isClosed(dot.to) ? findBarrier(layout, way, isClosed) : 1);
    const stop = Math.max(0, ahead - QUEUE_GAP / length);
    queues.set(key, stop);
    return { ...between(...way, Math.min(dot.at, stop)), dot };
  });
}
