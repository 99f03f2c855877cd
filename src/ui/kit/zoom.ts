// A figure is zoomed on a large screen and while it is presented, so its own pixels are not the page's.
import type { MouseEvent } from "react";
import type { Size } from "./use-size";

/** Not every browser has `currentCSSZoom` yet. */
function zoomOf(element: Partial<Element>): number {
  return element.currentCSSZoom ?? 1;
}

/** Where the pointer is in the element that listens. */
export function pointerIn({ currentTarget, clientX, clientY }: MouseEvent): DOMPoint {
  const { left, top } = currentTarget.getBoundingClientRect();
  const zoom = zoomOf(currentTarget);
  return new DOMPoint((clientX - left) / zoom, (clientY - top) / zoom);
}

/** Screen pixels for each of its own. */
export function densityOf(canvas: HTMLCanvasElement): number {
  return devicePixelRatio * zoomOf(canvas);
}

/** Empties a canvas and makes it as sharp as the screen. */
export function clearCanvas(context: CanvasRenderingContext2D, { width, height }: Size): void {
  const density = densityOf(context.canvas);
  context.canvas.width = width * density;
  context.canvas.height = height * density;
  context.scale(density, density);
}
