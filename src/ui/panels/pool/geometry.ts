// Where the figure's parts go. Every side is laid out for the largest pool, so that sizes compare.
import { range } from "d3-array";
import type { ConnectionState } from "../../../actors/app/pooled-connection";
import type { NodePicture } from "../../../lab/views/pool";
import type { Size } from "../../kit/use-size";

const PADDING = 4;
const LARGEST_CELL = 30;
const LARGEST_WAITER = 11;
const WIDEST_LANE = 9;

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** One node's row of the figure. */
export type Row = Readonly<Record<"queue" | "pool" | "wire", Box>>;

/** The shares of the width at which the queue, the pool and the wire end. */
export const EDGES = { queue: 0.24, pool: 0.53, wire: 0.79 } as const;

export function rowOf({ width, height }: Size, index: number, rows: number): Row {
  const gap = rows > 4 ? 2 : 5;
  const pitch = (height + gap) / rows;
  const span = (from: number, to: number): Box => ({
    x: from * width,
    y: index * pitch,
    width: (to - from) * width,
    height: pitch - gap,
  });
  return {
    queue: span(0, EDGES.queue - 0.008),
    pool: span(EDGES.queue, EDGES.pool),
    wire: span(EDGES.pool, EDGES.wire),
  };
}

/** The connections to draw, then the room that the pool has left for more. */
export function placesOf({ states, maxTotal }: NodePicture): number {
  return Math.max(maxTotal, states.findLastIndex((state) => state !== "closed") + 1);
}

/** The largest squares of which `count` fit in the box. */
function pitchFor({ width, height }: Box, count: number, largest: number): number {
  const [across, down] = [width - 2 * PADDING, height - Math.min(2 * PADDING, height / 5)];
  let best = 0;
  for (let rows = 1; down / rows > best; rows++) {
    best = Math.max(best, Math.min(down / rows, across / Math.ceil(count / rows)));
  }
  return Math.min(best, largest);
}

/** A full rectangle if one fits, since that is easy to count. */
function columnsFor({ width, height }: Box, count: number, pitch: number): number {
  const most = Math.max(1, Math.floor((width - 2 * PADDING + 0.01) / pitch));
  const fewest = Math.ceil(Math.max(count / Math.floor(height / pitch), Math.sqrt(count)));
  return range(fewest, most + 1).find((columns) => count % columns === 0) ?? Math.min(most, count);
}

const round = (value: number): string => value.toFixed(1);
const dot = (x: number, y: number): string => `M${round(x)} ${round(y)}h0`;

export interface Drawing<Kind extends string> {
  /** A path for each kind of thing, which keeps the page small however many there are. */
  readonly paths: Partial<Record<Kind, string>>;
  readonly size: number;
}

/** A square for each connection, a cross for one that has closed, and an outline for an unused place. */
export function drawCells(
  box: Box,
  node: NodePicture,
  most: number,
): Drawing<ConnectionState | "unused"> {
  const count = placesOf(node);
  const pitch = pitchFor(box, most, LARGEST_CELL);
  const columns = columnsFor(box, count, pitch);
  const size = pitch * 0.8;
  const left = box.x + (box.width - columns * pitch + pitch - size) / 2;
  const top = box.y + (box.height - Math.ceil(count / columns) * pitch + pitch - size) / 2;
  const side = round(size);
  const paths: Drawing<ConnectionState | "unused">["paths"] = {};
  for (let at = 0; at < count; at++) {
    const kind = node.states.at(at) ?? "unused";
    const [x, y] = [left + (at % columns) * pitch, top + Math.floor(at / columns) * pitch];
    const shape =
      kind === "closed"
        ? `l${side} ${side}m0 -${side}l-${side} ${side}`
        : `h${side}v${side}h-${side}z`;
    paths[kind] = `${paths[kind] ?? ""}M${round(x)} ${round(y)}${shape}`;
  }
  return { paths, size };
}

/** A dot for each waiting thread, in columns that grow away from the pool. */
export function drawQueue(box: Box, waiting: number, threads: number): Drawing<"waiter"> {
  const pitch = pitchFor(box, Math.max(threads, waiting), LARGEST_WAITER);
  const rows = Math.max(
    1,
    Math.floor((box.height - Math.min(2 * PADDING, box.height / 5) + 0.01) / pitch),
  );
  const right = box.x + box.width - PADDING - pitch / 2;
  const top = box.y + (box.height - (rows - 1) * pitch) / 2;
  let waiter = "";
  for (let at = 0; at < waiting; at++) {
    waiter += dot(right - Math.floor(at / rows) * pitch, top + (at % rows) * pitch);
  }
  return { paths: { waiter }, size: pitch * 0.8 };
}

type OnWire = "lane" | "handshake" | "command" | "reply" | "stuck";

/** A lane for each connection, with the one command or reply that it can carry. */
export function drawWire(box: Box, node: NodePicture, most: number): Drawing<OnWire> {
  const count = placesOf(node);
  const pitch = Math.min(WIDEST_LANE, (box.height * 0.92) / most);
  const size = Math.max(4, Math.min(7, pitch * 1.6));
  const top = box.y + (box.height - (count - 1) * pitch) / 2;
  const paths = { lane: "", handshake: "", command: "", reply: "", stuck: "" };
  for (const [at, state] of node.states.entries()) {
    if (state === "closed") continue;
    const y = top + at * pitch;
    paths[state === "opening" ? "handshake" : "lane"] +=
      `M${round(box.x)} ${round(y)}h${round(box.width)}`;
    if (state !== "borrowed") continue;
    const progress = node.progress[at];
    // Where lanes are narrower than a dot, those at the server stand in several columns.
    const setBack = progress === 1 ? (at % Math.ceil(size / pitch + 0.2)) * (size + 1) : 0;
    const x = box.x + size / 2 + (1 - Math.abs(1 - progress)) * (box.width - size) - setBack;
    paths[progress < 1 ? "command" : progress > 1 ? "reply" : "stuck"] += dot(x, y);
  }
  return { paths, size };
}
