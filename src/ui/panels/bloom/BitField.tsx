import { type ReactNode, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { type Box, GAPLESS_CELL, type Grid } from "./geometry";

export const CELL_WITH_DIGIT = 13;
/** One set bit among a thousand must still be seen. */
const FAINTEST = 0.3;
const DARK_SCHEME = "(prefers-color-scheme: dark)";

function paint(canvas: HTMLCanvasElement, { blocks, cell, bitsPerCell }: Grid, field: Box): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const theme = getComputedStyle(canvas);
  const colour = (name: string): string => theme.getPropertyValue(name);
  const gap = cell > 20 ? 2 : cell > GAPLESS_CELL ? 1 : 0;
  const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
  const square = (x: number, y: number): void => {
    const [left, top] = [snap(x + gap / 2), snap(y + gap / 2)];
    context.fillRect(left, top, snap(x + cell - gap / 2) - left, snap(y + cell - gap / 2) - top);
  };
  const hasDigits = cell >= CELL_WITH_DIGIT && bitsPerCell === 1;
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
  eachCell(false, square);
  context.fillStyle = colour(hasDigits ? "--bit-behind-digit" : "--bit-one");
  eachCell(true, (x, y, shade) => {
    if (bitsPerCell > 1) context.globalAlpha = FAINTEST + ((1 - FAINTEST) * shade) / 255;
    square(x, y);
  });
  if (!hasDigits) return;

  context.font = `${Math.round(cell * 0.58)}px ${colour("--font-mono")}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const middle = cell / 2;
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
    const look = [isDark, devicePixelRatio, grid.cell, grid.bitsPerCell, field.width, field.height];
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
