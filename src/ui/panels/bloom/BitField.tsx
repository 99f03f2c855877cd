import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useDark } from "../../kit/use-dark";
import { clearCanvas, densityOf } from "../../kit/zoom";
import { type Box, CELL_WITH_DIGIT, GAPLESS_CELL, type Grid } from "./geometry";

/** One set bit among a thousand must still be seen. */
const FAINTEST = 0.3;

type PaintCell = (x: number, y: number, shade: number) => void;

function cellPainter(context: CanvasRenderingContext2D, { cell, bitsPerCell }: Grid): PaintCell {
  const theme = getComputedStyle(context.canvas);
  const hasDigits = cell >= CELL_WITH_DIGIT && bitsPerCell === 1;
  const [zero, one, faint, ink, font] = [
    "--bit-zero",
    hasDigits ? "--bit-behind-digit" : "--bit-one",
    "--line-strong",
    "--ink",
    "--font-mono",
  ].map((name) => theme.getPropertyValue(name));
  const inset = cell > 20 ? 1 : cell > GAPLESS_CELL ? 0.5 : 0;
  const density = densityOf(context.canvas);
  const snap = (length: number): number => Math.round(length * density) / density;
  if (hasDigits) {
    context.font = `${Math.round(cell * 0.58)}px ${font}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
  }
  return (x, y, shade) => {
    const [left, top] = [snap(x + inset), snap(y + inset)];
    const [width, height] = [snap(x + cell - inset) - left, snap(y + cell - inset) - top];
    context.fillStyle = zero;
    context.fillRect(left, top, width, height);
    if (shade > 0) {
      context.fillStyle = one;
      context.globalAlpha = FAINTEST + ((1 - FAINTEST) * shade) / 255;
      context.fillRect(left, top, width, height);
      context.globalAlpha = 1;
    }
    if (!hasDigits) return;
    context.fillStyle = shade > 0 ? ink : faint;
    context.fillText(shade > 0 ? "1" : "0", x + cell / 2, y + cell / 2 + 1);
  };
}

/** Given the grid that is already there, it paints only the cells that differ. */
function paint(canvas: HTMLCanvasElement, grid: Grid, field: Box, before: Grid | undefined): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  if (!before) {
    clearCanvas(context, field);
    context.translate(-field.left, -field.top);
  }
  let paintCell: PaintCell | undefined;
  for (const [block, { shades, columns, left, top }] of grid.blocks.entries()) {
    const old = before?.blocks[block].shades;
    for (let index = 0; shades !== old && index < shades.length; index++) {
      const shade = shades.charCodeAt(index);
      if (shade === old?.charCodeAt(index)) continue;
      const [column, row] = [index % columns, Math.floor(index / columns)];
      paintCell ??= cellPainter(context, grid);
      paintCell(left + column * grid.cell, top + row * grid.cell, shade);
    }
  }
}

/** The filter's bits, a cell for each or for each group. */
export function BitField({ grid, field }: { readonly grid: Grid; readonly field: Box }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = useDark();
  const painted = useRef<{ look: string; grid: Grid }>(undefined);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const sizes = grid.blocks.map(({ shades }) => shades.length);
    const look = JSON.stringify([
      isDark,
      densityOf(canvas.current),
      field,
      grid.bitsPerCell,
      sizes,
    ]);
    const before = painted.current?.look === look ? painted.current.grid : undefined;
    paint(canvas.current, grid, field, before);
    painted.current = { look, grid };
  });
  return <canvas ref={canvas} aria-hidden style={field} />;
}
