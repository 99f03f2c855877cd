import { type ReactNode, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import type { Box, Grid } from "./geometry";

export const CELL_WITH_DIGIT = 13;
/** One set bit among a thousand must still be seen. */
const FAINTEST = 0.3;
const DARK_SCHEME = "(prefers-color-scheme: dark)";

function paint(canvas: HTMLCanvasElement, { blocks, cell, bitsPerCell }: Grid, field: Box): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const theme = getComputedStyle(canvas);
  const colour = (name: string): string => theme.getPropertyValue(name);
  const side = cell - (cell > 20 ? 2 : cell > 3 ? 1 : 0);
  const inset = Math.floor((cell - side) / 2);
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(-field.left, -field.top);

  const eachCell = (isSet: boolean, draw: (x: number, y: number, shade: number) => void): void => {
    for (const { shades, columns, left, top } of blocks) {
      for (let index = 0; index < shades.length; index++) {
        const shade = shades.charCodeAt(index);
        if (shade > 0 !== isSet) continue;
        draw(left + (index % columns) * cell, top + Math.floor(index / columns) * cell, shade);
      }
    }
  };
  context.fillStyle = colour("--bit-zero");
  eachCell(false, (x, y) => context.fillRect(x + inset, y + inset, side, side));
  context.fillStyle = colour("--bit-one");
  eachCell(true, (x, y, shade) => {
    if (bitsPerCell > 1) context.globalAlpha = FAINTEST + ((1 - FAINTEST) * shade) / 255;
    context.fillRect(x + inset, y + inset, side, side);
  });
  if (cell < CELL_WITH_DIGIT || bitsPerCell > 1) return;

  context.font = `${Math.round(cell * 0.58)}px ${colour("--font-mono")}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const middle = inset + side / 2;
  context.fillStyle = colour("--line-strong");
  eachCell(false, (x, y) => context.fillText("0", x + middle, y + middle + 1));
  context.fillStyle = colour("--ink");
  eachCell(true, (x, y) => context.fillText("1", x + middle, y + middle + 1));
}

function watchScheme(onChange: () => void): () => void {
  const scheme = matchMedia(DARK_SCHEME);
  scheme.addEventListener("change", onChange);
  return () => scheme.removeEventListener("change", onChange);
}

/** The filter's bits, a cell for each or for each group. */
export function BitField({ grid, field }: { readonly grid: Grid; readonly field: Box }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = useSyncExternalStore(watchScheme, () => matchMedia(DARK_SCHEME).matches);
  const painted = useRef("");
  // Every frame brings a new copy of the cells, and most of them are the same.
  useLayoutEffect(() => {
    const look = [isDark, devicePixelRatio, grid.cell, grid.bitsPerCell, ...Object.values(field)];
    const stamp = [...look, ...grid.blocks.map(({ shades }) => shades)].join();
    if (canvas.current && stamp !== painted.current) paint(canvas.current, grid, field);
    painted.current = stamp;
  });
  return (
    <canvas
      ref={canvas}
      aria-hidden
      width={field.width * devicePixelRatio}
      height={field.height * devicePixelRatio}
      style={field}
    />
  );
}
