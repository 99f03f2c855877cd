/** The two figures that have a Sentinel in each column share this canvas. */
export const WIDTH = 210;
export const HEIGHT = 146;

export function columnAt(index: number, count: number): number {
  return ((index + 0.5) * WIDTH) / count;
}
